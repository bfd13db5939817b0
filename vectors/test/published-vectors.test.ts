import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isInstalled } from '../../test-support/servers/process.js';
import { announceSkip } from '../../test-support/skipping.js';
import { tempDir } from '../../test-support/temp-dir.js';
import { vectorFiles, vectorsDirectory } from '../../test-support/vectors.js';
import { digestsOf, unrecordedChanges } from './lock.js';

test('no published case has changed or gone without a changeset', () => {
  const root = join(vectorsDirectory, '../..');
  const shallow = spawnSync('git', ['rev-parse', '--is-shallow-repository'], { cwd: root, encoding: 'utf8' });
  if (shallow.stdout?.trim() !== 'false') {
    announceSkip(
      'the check that vectors/cases.lock was never rewritten',
      'it needs a git clone with its whole history.',
    );
  }
  expect(unrecordedChanges(root, digestsOf(vectorFiles()))).toEqual([]);
});

const name = 'retry/gone';
const withResult = (result) => digestsOf([{ content: { kind: 'retry', cases: [{ name, result }] } }]);
const [original, changed, changedAgain] = [1, 2, 3].map(withResult);
const stamp = (digests) => `${name}@${digests.get(name) ?? 'removed'}`;
const changeset = (text, owner = 'vectors') => `---\n'@hookseal/${owner}': minor\n---\n\n${text}\n`;

function repository() {
  const root = tempDir();
  for (const directory of ['.changeset', 'vectors']) mkdirSync(join(root, directory));
  const write = (path, text) => writeFileSync(join(root, path), text);
  write('vectors/cases.lock', `${stamp(original)}\n`);
  write('.changeset/first-release.md', changeset('First release.'));
  return { root, write, check: (digests) => unrecordedChanges(root, digests) };
}

test.for([
  ['change', changed],
  ['removal', new Map()],
])('a %s passes only with a changeset for the vectors that names it', ([, digests]) => {
  const { write, check } = repository();
  expect(check(original)).toEqual([]);
  expect(check(digests)).toEqual([expect.stringContaining(stamp(digests))]);
  write('.changeset/fix.md', changeset(stamp(digests), 'sender'));
  expect(check(digests)).toHaveLength(1);
  write('.changeset/fix.md', changeset(stamp(digests)));
  expect(check(digests)).toEqual([]);
  expect(check(changedAgain)).toHaveLength(1);
});

test('after a release, the changelog says what is published', () => {
  const { write, check } = repository();
  write('vectors/CHANGELOG.md', `## 0.3.0\n- ${stamp(changedAgain)}\n## 0.2.0\n- ${stamp(changed)}\n`);
  expect([changedAgain, changed, original].map((digests) => check(digests).length)).toEqual([0, 1, 1]);
});

test('a new case must join the lock', () => {
  expect(repository().check(new Map([...original, ['retry/new', 'abc']]))).toEqual([expect.stringMatching(/^New/)]);
});

test.skipIf(!isInstalled('git'))('rewriting the lock does not hide a change', () => {
  const { root, write, check } = repository();
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((s) => ['-c', s]);
  const git = (...args) => execFileSync('git', [...settings, ...args], { cwd: root, stdio: 'pipe' });
  git('init');
  git('add', 'vectors');
  git('commit', '-m', 'Publish');
  write('vectors/cases.lock', `${stamp(changed)}\n`);
  git('commit', '-m', 'Rewrite', 'vectors');
  expect(check(changed)).toHaveLength(1);
});

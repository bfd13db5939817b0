import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const LOCK = 'vectors/cases.lock';
const STAMP = /(\w+(?:\/[a-z0-9-]+)+)@([0-9a-f]{12}|removed)\b/g;

const stampsIn = (text) => [...text.matchAll(STAMP)].map(([, name, digest]) => ({ name, digest }));
const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Each case's digest, by name. Layout and the order of fields do not count. */
export function digestsOf(files) {
  const digest = (value) => createHash('sha256').update(JSON.stringify(value, sorted)).digest('hex').slice(0, 12);
  return new Map(
    files.flatMap(({ content: { cases, ...file } }) => cases.map((vector) => [vector.name, digest([file, vector])])),
  );
}

function releaseRecords(root) {
  const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : '');
  const changesets = readdirSync(join(root, '.changeset'))
    .map((file) => read(`.changeset/${file}`))
    .filter((text) => /^\s*['"]@hookseal\/vectors['"]\s*:/m.test(text.split('---')[1] ?? ''));
  // Every line that the lock ever had, oldest first, so that editing the lock hides nothing. Empty outside a clone.
  const history = spawnSync('git', ['log', '--reverse', '--patch', '--format=', '--', LOCK], {
    cwd: root,
    encoding: 'utf8',
  });
  return {
    pending: stampsIn(changesets.join('\n')),
    // The first stamp of a name counts, and a changelog has its newest entry first.
    published: stampsIn([read('vectors/CHANGELOG.md'), history.stdout, read(LOCK)].join('\n')),
  };
}

/** What must be recorded before the cases in `digests` can be released from the repository at `root`. */
export function unrecordedChanges(root, digests) {
  const { pending, published } = releaseRecords(root);
  const known = new Map(published.toReversed().map(({ name, digest }) => [name, digest]));
  return [...new Set([...digests.keys(), ...known.keys()])].flatMap((name) => {
    const digest = digests.get(name) ?? 'removed';
    if (!known.has(name)) return `New case: add the line ${name}@${digest} to ${LOCK}`;
    if (known.get(name) === digest || pending.some((stamp) => stamp.name === name && stamp.digest === digest))
      return [];
    return `Published case changed: restore it, or write ${name}@${digest} in a changeset for @hookseal/vectors`;
  });
}

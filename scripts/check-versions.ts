// Installs each packed package with one peer, at the floor of every range and then at the newest, and runs a job with it.
// Arguments choose packages or peers: `npm run check:versions -- middleware pg`.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, type TestContext, test } from 'node:test';
import { compilingSqlite, createProject, toJavaScript } from './install/project.js';
import { CASES, type Case, ENDS, type End, specifiersFor, withSiblings } from './versions/cases.js';
import { packAll, ROOT, readManifest, shortName, tarballName } from './workspace.js';

const JOBS = join(ROOT, 'scripts/versions/jobs');
const JOB_LIMIT_MS = 120_000;
const TSC = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'nodenext'];

const names = process.argv.slice(2);
const namesOf = ({ manifest, peer }: Case) => [shortName(manifest), ...(peer ? [peer] : [])];
const known = new Set(CASES.flatMap(namesOf));
for (const name of names)
  assert.ok(known.has(name), `${name} is no package or peer. Choose from: ${[...known].join(' ')}`);
const chosen = CASES.filter((each) => names.length === 0 || namesOf(each).some((name) => names.includes(name)));

const scratch = mkdtempSync(join(tmpdir(), 'hookseal-versions-'));
const packed = join(scratch, 'packed');
before(() => packAll(packed));
after(() => rmSync(scratch, { recursive: true, force: true }));

async function check(each: Case, end: End, t: TestContext) {
  const { manifest, peer, job } = each;
  const folder = join(scratch, 'project');
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  const run = await createProject(folder, compilingSqlite());
  const tarballs = withSiblings(manifest).map((sibling) => join(packed, tarballName(sibling)));
  await run('npm', ['install', '--strict-peer-deps', ...tarballs, ...specifiersFor(each, end)]);
  if (peer) t.diagnostic(`${peer} ${readManifest(join(folder, 'node_modules', peer)).version}`);

  for (const file of readdirSync(JOBS)) {
    const source = readFileSync(join(JOBS, file), 'utf8');
    writeFileSync(join(folder, file), source);
    writeFileSync(join(folder, file.replace(/\.ts$/, '.js')), toJavaScript(source));
  }
  if (peer?.startsWith('@types/')) await run(join(ROOT, 'node_modules/.bin/tsc'), [...TSC, `${job.program}.ts`]);

  const database = await job.database?.();
  t.after(() => database?.close());
  await run('node', [`${job.program}.js`, peer ?? '', database?.url ?? ''], AbortSignal.timeout(JOB_LIMIT_MS));
}

for (const each of chosen) {
  for (const end of ENDS) test(`${namesOf(each).join(' with ')}, at the ${end}`, (t) => check(each, end, t));
}

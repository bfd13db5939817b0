// Installs the packages outside the checkout in both documented ways, and uses them. The git way gets the last commit.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { createProject, toJavaScript } from './install/project.js';
import { entriesOf, PUBLISHED, packAll, ROOT, readManifest, tarballName } from './workspace.js';

const PROGRAM = readFileSync(new URL('install/program.ts', import.meta.url), 'utf8');
const ENTRIES = PUBLISHED.flatMap(entriesOf).map(({ specifier }) => specifier);
// What a TypeScript user of each framework has already. No database driver's types are among them.
const USERS_OWN = ['typescript', '@types/node', '@types/express', '@types/koa', 'fastify', 'hono'];
const LIMIT = { timeout: 120_000 };

const scratch = mkdtempSync(join(tmpdir(), 'hookseal-install-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

const WAYS = {
  git: () => [`git+${pathToFileURL(ROOT.slice(0, -1))}`],
  tarballs() {
    const folder = join(scratch, 'packed');
    packAll(folder);
    return PUBLISHED.map((manifest) => join(folder, tarballName(manifest)));
  },
};

async function listeningUrl(log: Readable): Promise<string> {
  for await (const line of createInterface(log)) {
    const { msg, url, level } = JSON.parse(line);
    if (msg === 'listening') return url;
    assert.ok(level < 50, msg);
  }
  throw new Error('The server ended before it listened.');
}

for (const [way, specifiers] of Object.entries(WAYS)) {
  describe(`installed from ${way}`, () => {
    const folder = join(scratch, way);
    const command = (name: string) => join(folder, 'node_modules/.bin', name);
    let run: Awaited<ReturnType<typeof createProject>>;

    before(async () => {
      run = await createProject(folder);
      await run('npm', ['install', ...specifiers()]);
    });

    test(
      'a program loads every entry point both ways, delivers and verifies a webhook, and mounts the API',
      LIMIT,
      async (t) => {
        writeFileSync(join(folder, 'program.js'), toJavaScript(PROGRAM));
        const { payload, unsignedStatus } = JSON.parse(await run('node', ['program.js', ...ENTRIES], t.signal));
        assert.deepEqual([payload.type, payload.data], ['order.created', { id: 42 }]);
        assert.ok(unsignedStatus >= 400 && unsignedStatus < 500, `An unsigned request got ${unsignedStatus}.`);
      },
    );

    test('hookseal-server is ready, serves its console and stops', LIMIT, async (t) => {
      const env = { PATH: process.env.PATH, PORT: '0' };
      const server = spawn(command('hookseal-server'), { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
      t.after(() => server.kill('SIGKILL'));
      const url = await listeningUrl(server.stdout);
      assert.equal((await fetch(`${url}/health/ready`)).status, 200);
      const script = /<script[^>]* src="([^"]*assets\/[^"]+)"/.exec(await (await fetch(url)).text())?.[1];
      assert.ok(script, 'The console has no script.');
      const asset = await fetch(new URL(script, url), { method: 'HEAD' });
      assert.match(String(asset.headers.get('content-type')), /javascript/);
      server.kill('SIGTERM');
      assert.deepEqual(await once(server, 'exit'), [0, null]);
    });

    test('the declarations pass a strict tsc, after a further install', async () => {
      const { devDependencies = {} } = readManifest(ROOT);
      await run('npm', ['install', '--save-dev', ...USERS_OWN.map((name) => `${name}@${devDependencies[name]}`)]);
      writeFileSync(join(folder, 'program.ts'), PROGRAM);
      writeFileSync(
        join(folder, 'entries.ts'),
        ENTRIES.map((entry, n) => `export * as m${n} from '${entry}';`).join(''),
      );
      await run(command('tsc'), ['--strict', '--noEmit', '--module', 'nodenext', 'program.ts', 'entries.ts']);
    });

    test('hookseal exports the vectors', LIMIT, async () => {
      await run(command('hookseal'), ['vectors', 'exported']);
      for (const file of ['README.md', 'v1/verify/standard.json', 'runners/python/run.py']) {
        assert.deepEqual(readFileSync(join(folder, 'exported', file)), readFileSync(join(ROOT, 'vectors', file)));
      }
    });
  });
}

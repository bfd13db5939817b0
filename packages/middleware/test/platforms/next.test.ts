import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { freePort } from '../../../../test-support/servers/ports.js';
import { startProcess } from '../../../../test-support/servers/process.js';
import { secret } from '../../../verifier/test/receiver/receiving.js';
import { post } from '../serving.js';
import { AWKWARD, expectEcho } from './echoing.js';

// The app imports the built packages.
const cwd = fileURLToPath(new URL('next', import.meta.url));
const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
const env = { PATH: process.env.PATH, NEXT_TELEMETRY_DISABLED: '1', NEXT_IGNORE_INCORRECT_LOCKFILE: '1' };
let built;
let server;
let url;

beforeAll(async () => {
  // Built without the secret, as in CI.
  built = await promisify(execFile)(process.execPath, [next, 'build'], { cwd, env, timeout: 170_000 });
  const port = await freePort();
  url = `http://127.0.0.1:${port}`;
  const launch = { cwd, env: { ...env, WEBHOOK_SECRET: secret }, ready: /Ready/, stopSignal: 'SIGKILL' };
  server = await startProcess(basename(process.execPath), [next, 'start', '-H', '127.0.0.1', '-p', port], launch);
}, 180_000);

afterAll(async () => {
  await server?.stop();
  rmSync(`${cwd}/dist`, { recursive: true, force: true });
});

test('the build has no warning about the packages', () => {
  expect(built.stdout + built.stderr).not.toMatch(/hookseal\/|packages\/\w+\/dist/);
});

test('a route handler verifies the exact bytes', () => expectEcho(`${url}/hooks`));

test('an API route with its parser off verifies the exact bytes', () => expectEcho(`${url}/api/raw`));

test('an API route with its parser on asks for a retry, and does not blame the sender', async () => {
  expect((await post(`${url}/api/parsed`, { body: AWKWARD })).status).toBe(500);
});

test("resolve reads the route's params and the body, and the handler still has Next.js's own request", async () => {
  expect(await (await post(`${url}/hooks/a`, { body: '{"team":"a"}' })).json()).toEqual(['a', '/hooks/a']);
  expect((await post(`${url}/hooks/b`, { body: '{"team":"a"}' })).status).toBe(401);
});

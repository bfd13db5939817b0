import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { sourceOf } from '../../src/import/source.js';
import { rewrapAll } from '../../src/operations/rewrap.js';
import { onBothDatabases } from '../api/databases.js';
import { startApi } from '../api/running-api.js';
import { mockSvix, runImport, TOKEN, withMock } from './support.js';

test("the address is the argument, the variable or the token's region, and plain http is for loopback", () => {
  const urlOf = (argument, SVIX_AUTH_TOKEN = 'sk_a', SVIX_SERVER_URL = '') =>
    sourceOf(argument, { SVIX_AUTH_TOKEN, SVIX_SERVER_URL }).url;
  expect(urlOf(undefined, ' sk_a.eu\r\n')).toBe('https://api.eu.svix.com');
  expect(urlOf(undefined, 'sk_a.elsewhere')).toBe('https://api.svix.com');
  expect(urlOf(undefined, 'sk_a.eu', ' https://svix.example/base/api/v1/ ')).toBe('https://svix.example/base');
  expect(urlOf('http://[::1]:8071/', 'sk_a', 'https://svix.example')).toBe('http://[::1]:8071');
  for (const url of ['http://svix.example', 'http://127.0.0.1.example'])
    expect(() => urlOf(url)).toThrow(/must use https/);
  for (const url of ['', 'svix.example', 'https://a:b@svix.example'])
    expect(() => urlOf(url)).toThrow(/--url must be a URL/);
  for (const token of [' ', 'Bearer sk_a']) expect(() => urlOf(undefined, token)).toThrow(/SVIX_AUTH_TOKEN/);
});

test('one bad item does not stop the rest, and text from Svix stays text', async () => {
  const { svix, sender, run, get } = await withMock([
    { url: 'ftp://127.0.0.1/?key=hush' },
    { secret: 'whpk_AAAA' },
    { channels: 7 },
    { id: '..' },
    { uid: '\u001b[2J\nfake\u202e', metadata: { long: 'x'.repeat(600) }, novel: true, unset: null, version: 2 },
    { uid: 'Good' },
  ]);
  await sender.tenants.create({ tenant: 'taken' });
  svix.apps.unshift({ id: 'app_Rival', uid: 'taken', name: 'Rival', endpoints: [] }, { id: 'app_NoName' });
  svix.types.push(...['a b', 'ok', 'OK'].map((name) => ({ name, description: '' })));
  const [dry, real] = [await run('--dry-run'), await run()];
  const tasksOf = ({ text }) => text.split('Needs a person')[1].split('\n\n')[0];
  expect(tasksOf(dry)).toBe(tasksOf(real));
  expect(real.status).toBe(2);
  for (const expected of [
    /ep_Xy0: Its url was not carried.* egress policy/,
    /ep_Xy1: It signs with a private key/,
    /ep_Xy4.*: Its version, 2, was not carried/,
    /ep_Xy2: channels:/,
    /endpoint \.\.: id: is not an id/,
    /ep_Xy4 .*: Unknown fields were not carried: novel\./,
    /ep_Xy4 .*: Its metadata was not carried/,
    /app_Rival \(taken\): The tenant taken has its uid/,
    /app_NoName: name:/,
    /event type OK: Here it is the same type as ok/,
    /event type a b: name:/,
  ]) {
    expect(tasksOf(real)).toMatch(expected);
  }
  expect(real.lines.join('')).not.toMatch(/\p{C}|hush/u);
  expect(await get(4)).toMatchObject({ uid: null, status: 'active' });
  expect(await get(5)).toMatchObject({ formerId: 'ep_Xy5', uid: 'Good', scheme: 'svix' });
  expect(await sender.tenants.get({ tenant: 'acme' })).toMatchObject({ id: 'app_2MixedCase' });
});

test('it waits as a 429 asks, and tries again after a 5xx, a reset and a silence', async () => {
  const { svix, options, get } = await withMock();
  const troubles = [
    (res) => res.writeHead(429, { 'retry-after': '0.2' }).end(),
    (res) => res.writeHead(503).end(),
    (res) => res.destroy(),
    (res) => res.writeHead(200).write('{'),
  ];
  svix.intercept = (_, res) => troubles.length > 0 && (troubles.shift()(res) || true);
  expect((await runImport(svix.url, options, [], TOKEN, 400)).status).toBe(0);
  expect(svix.requests[1].at - svix.requests[0].at).toBeGreaterThan(190);
  expect(new Set(svix.requests.map(({ method }) => method))).toEqual(new Set(['GET']));
  expect((await get()).status).toBe('active');
});

test('it pages through everything, a bounded number of applications at a time, and challenges no URL', async () => {
  const { svix, app, sender, run, get } = await withMock([{}], { sender: { challengeUrls: true } });
  for (let index = 0; index < 8; index++) svix.apps.push({ ...app, id: `app_${index}`, uid: null });
  const open = { now: 0, most: 0 };
  svix.intercept = async (path) => {
    if (!path.endsWith('/endpoint')) return;
    open.most = Math.max(open.most, ++open.now);
    for (let waits = 0; open.most < 3 && waits < 500; waits++) await sleep(10);
    await sleep(10);
    open.now--;
  };
  expect((await run('--concurrency', '3')).text).toContain('endpoints: 9 made');
  expect(open.most).toBe(3);
  expect((await sender.endpoints.list({ tenant: 'app_7' })).items).toHaveLength(1);
  expect(await get()).toMatchObject({ status: 'active', verification: null });
});

test('a wrong token, a redirect and pages that never end stop it, by name', async () => {
  const [{ svix, options, run }, elsewhere] = [await withMock(), await mockSvix()];
  const refused = await runImport(svix.url, options, [], 'sk_wrong');
  expect(refused).toMatchObject({ status: 1, text: expect.stringContaining('Check SVIX_AUTH_TOKEN') });
  expect(refused.text).not.toContain('sk_wrong');
  svix.intercept = (_, res) => res.writeHead(307, { location: elsewhere.url }).end();
  expect(await run()).toMatchObject({ status: 1, text: expect.stringContaining('Redirects are not followed') });
  expect(elsewhere.requests).toEqual([]);
  svix.intercept = (_, res) => res.end('{"data":[],"done":false,"iterator":"a"}');
  expect(await run()).toMatchObject({ status: 1, text: expect.stringContaining('do not advance') });
  await expect(run('--token=sk_misplaced')).rejects.toThrow(/^Use: (?!.*sk_misplaced)/);
  await expect(run('--concurrency', '0')).rejects.toThrow(/from 1 to 32/);
});

test('a dry run neither makes a store nor upgrades one', async () => {
  const { svix } = await withMock([{ sensitive: ['authorization'] }]);
  const dataDir = join(tempDir(), 'absent');
  const args = ['--import', 'tsx', 'apps/server/src/main.ts', 'import', 'svix', '--dry-run'];
  const env = {
    HOOKSEAL_DATA_DIR: dataDir,
    HOOKSEAL_ALLOW_LOOPBACK: 'true',
    SVIX_AUTH_TOKEN: TOKEN,
    SVIX_SERVER_URL: svix.url,
  };
  const cwd = fileURLToPath(new URL('../../../..', import.meta.url));
  await expect(promisify(execFile)(process.execPath, args, { cwd, env })).rejects.toMatchObject({
    code: 2,
    stdout: expect.stringContaining('ep_Xy0: would be made (paused)'),
  });
  expect(existsSync(dataDir)).toBe(false);

  const older = join(tempDir(), 'hookseal.db');
  new Sqlite(older).exec('create table hookseal_migrations (version integer)').close();
  const before = readFileSync(older);
  await expect(runImport(svix.url, { dataDir: join(older, '..') }, ['--dry-run'])).rejects.toThrow(/does not upgrade/);
  expect(readFileSync(older)).toEqual(before);
});

onBothDatabases((fresh) => {
  test('an import or a re-wrap refuses a place that has no store, and works once the server has made one', async () => {
    const [{ svix }, { options, query }] = [await withMock([]), await fresh()];
    const rewrap = () => rewrapAll(options, pino({ enabled: false }));
    const missing = { code: 'store_missing', message: expect.stringContaining(options.dataDir ?? 'DATABASE_URL') };
    await expect(runImport(svix.url, options)).rejects.toMatchObject(missing);
    await expect(rewrap()).rejects.toMatchObject(missing);
    expect((await runImport(svix.url, options, ['--dry-run'])).lines[1]).toMatch(/has no store yet/);
    if (options.dataDir) expect(readdirSync(options.dataDir)).toEqual([]);
    else await expect(query('select * from hookseal_migrations')).rejects.toThrow(/does not exist/);

    await (await startApi(options)).server.close();
    expect((await runImport(svix.url, options)).text).toContain('applications: 1 made');
    expect(await rewrap()).toBe(true);
  });
});

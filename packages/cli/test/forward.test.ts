import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { schemes } from '@hookseal/protocol';
import { signRequest } from '@hookseal/verifier/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { freePort } from '../../../test-support/servers/ports.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { file, hookseal, listening, listeningWith, SECRET } from './terminal.js';

const NO_SECRET = {};

async function recordingApp(answer = (response) => response.end()) {
  const seen = [];
  const { url } = await listen(async (request, response) => {
    const { method, url: target, rawHeaders } = request;
    seen.push({ method, target, rawHeaders, body: await buffer(request) });
    answer(response);
  });
  return { url, seen };
}

async function sendRaw(url, ...parts) {
  const socket = connect(new URL(url).port, '127.0.0.1');
  socket.write(Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1'))));
  return (await buffer(socket)).toString('latin1');
}

function freezeClock(now) {
  vi.useFakeTimers({ toFake: ['Date'], now });
  onTestFinished(() => void vi.useRealTimers());
}

test("with no secret, the app gets the exact request and the sender gets the app's exact answer", async () => {
  const packed = gzipSync('{"from":"the app"}');
  const app = await recordingApp((response) =>
    response
      .writeHead(302, [
        'Location',
        '/x',
        'Set-Cookie',
        'a=1',
        'Set-Cookie',
        'b=2',
        'Content-Encoding',
        'gzip',
        'Content-Length',
        packed.length,
      ])
      .end(packed),
  );
  const { url, banner, next } = await listeningWith(NO_SECRET, '--forward', app.url);
  expect(banner).toContain('nothing is verified');
  const headers = ['Host', 'hooks.example.com', 'X-Twice', '1', 'x-TWICE', '2', 'X-Bytes', 'voil\xc3\xa0'];
  const head = headers.map((text, index) => text + (index % 2 ? '\r\n' : ': ')).join('');
  const target = "//a/../b%2f?c='d'&&e[]=%zz";
  const answer = await sendRaw(
    url,
    `PUT ${target} HTTP/1.1\r\n${head}Connection: close\r\nTransfer-Encoding: chunked\r\n\r\n`,
    '2\r\n\x00\xff\r\n1\r\n\n\r\n0\r\n\r\n',
  );
  const rawHeaders = [...headers, 'Content-Length', '3', 'Connection', 'close'];
  expect(app.seen).toEqual([{ method: 'PUT', target, rawHeaders, body: Buffer.from([0, 255, 10]) }]);
  expect(answer).toMatch(/^HTTP\/1.1 302 Found\r\nLocation: \/x\r\nSet-Cookie: a=1\r\nSet-Cookie: b=2\r\n/);
  expect(answer.endsWith(`\r\n\r\n${packed.toString('latin1')}`)).toBe(true);
  expect(await next()).toMatch(/302 unverified\n {2}The app answered 302/);
});

test("the forward URL's own path and parameters replace the request's", async () => {
  const app = await recordingApp();
  const { url, banner } = await listening('--forward', `${app.url}/hooks?token=mine`);
  await fetch(`${url}/other?token=theirs&a=1`);
  expect(app.seen[0].target).toBe('/hooks?token=mine&a=1');
  expect(banner).not.toContain('mine');
});

test('a request that fails verification is still forwarded, and is explained', async () => {
  const app = await recordingApp((response) => response.writeHead(202).end('mine'));
  const { url, next } = await listening('--forward', app.url, '--json');
  const signed = await signRequest({ secret: SECRET });
  const response = await fetch(url, { ...signed, body: `${signed.body}\n` });
  expect([response.status, await response.text()]).toEqual([202, 'mine']);
  expect(JSON.parse(await next())).toMatchObject({
    ok: false,
    forwarded: { status: 202 },
    diagnosis: { findings: [{ cause: 'trailing_newline' }] },
  });
});

test.each([
  ['is down', undefined, 502, 'app_unreachable'],
  ['hangs', () => {}, 504, 'app_timeout'],
  ['stalls in its body', (response) => response.write('a'), 504, 'app_timeout'],
  ['breaks off its body', (response) => response.write('a', () => response.destroy()), 502, 'app_unreachable'],
  ['answers too much', (response) => response.end(Buffer.alloc(9 * 2 ** 20)), 502, 'answer_too_large'],
])('when the app %s, the sender is told to retry and the request is kept', async (_, answer, status, code) => {
  const app = answer ? (await recordingApp(answer)).url : `http://127.0.0.1:${await freePort()}`;
  const timeout = status === 504 ? '0.2' : '20';
  const { url, next } = await listening('--forward', app, '--timeout', timeout, '--save', tempDir(), '--json');
  expect((await fetch(url, await signRequest({ secret: SECRET }))).status).toBe(status);
  const { forwarded, saved, ok } = JSON.parse(await next());
  expect([ok, forwarded.error.code]).toEqual([false, code]);
  expect((await hookseal(['verify', saved.file])).code).toBe(0);
});

test('requests past the limit in progress are refused, and the listener recovers', async () => {
  const held = [];
  const app = await recordingApp((response) => (held.length < 64 ? held.push(response) : response.end()));
  const { url } = await listeningWith(NO_SECRET, '--forward', app.url);
  const waiting = Array.from({ length: 64 }, () => fetch(url));
  await expect.poll(() => held.length).toBe(64);
  expect((await fetch(url)).status).toBe(503);
  for (const response of held) response.end();
  await Promise.all(waiting);
  expect((await fetch(url)).status).toBe(200);
});

test('a body that is too large or cut short is neither saved nor forwarded', async () => {
  const [app, folder] = [await recordingApp(), tempDir()];
  const { url, next } = await listeningWith(NO_SECRET, '--forward', app.url, '--save', folder);
  expect((await fetch(url, { method: 'POST', body: Buffer.alloc(50 * 2 ** 20 + 1) })).status).toBe(413);
  expect(await next()).toContain('limit of 50 MiB');
  await once(
    connect(new URL(url).port, '127.0.0.1').end('POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\nabc').resume(),
    'close',
  );
  expect(await next()).toContain('body_incomplete');
  expect([app.seen, readdirSync(folder)]).toEqual([[], []]);
});

test('saved files are private, are named for no part of the request, and never replace one another', async () => {
  const folder = join(tempDir(), 'new/requests');
  const listeners = [await listening('--save', folder), await listeningWith(NO_SECRET, '--save', folder)];
  freezeClock(new Date('2030-01-31T12:00:00Z'));
  const signed = await signRequest({ secret: SECRET, id: '/evil', type: '../evil' });
  await Promise.all([...listeners, ...listeners].map(({ url }) => fetch(`${url}/evil`, signed)));
  const names = readdirSync(folder);
  expect(names).toEqual([1, 2, 3, 4].map((count) => `2030-01-31T12-00-00-000Z-0000${count}.http`));
  expect(names.map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual(Array(4).fill(0o600));
  expect(statSync(folder).mode & 0o777).toBe(0o700);
});

test('a request that cannot be saved is not acknowledged', async () => {
  const folder = join(tempDir(), 'requests');
  const { url, next } = await listening('--save', folder);
  rmSync(folder, { recursive: true });
  expect((await fetch(url, await signRequest({ secret: SECRET }))).status).toBe(503);
  expect(await next()).toContain('not saved (ENOENT)');
});

test.each([
  ['JSON', Buffer.from('{"a": "é"}\n')],
  ['binary', Buffer.from([0, 13, 10, 13, 10, 255, 10])],
  ['gzip', gzipSync('{"a":1}')],
  ['text like headers', Buffer.from('Transfer-Encoding: chunked\r\n\r\n0\r\n\r\n')],
  ['nothing', Buffer.alloc(0)],
])('verify reads a saved request of %s a year later', async (_, body) => {
  const { url, next } = await listeningWith(NO_SECRET, '--save', tempDir(), '--json');
  expect((await fetch(url, await signRequest({ secret: SECRET, body }))).status).toBe(200);
  const { saved, time } = JSON.parse(await next());
  freezeClock(Date.now() + 365 * 86_400_000);
  expect(await hookseal(['verify', saved.file])).toMatchObject({
    code: 0,
    out: expect.stringContaining(`as of ${time}`),
  });
  expect((await hookseal(['verify', saved.file, '--now', String(Date.now())])).out).toContain('timestamp_too_old');
});

test('a saved request that was stale when it came stays refused, whatever its headers say', async () => {
  const { url, next } = await listening('--save', tempDir(), '--json');
  await fetch(
    url,
    await signRequest({ secret: SECRET, timestamp: 1e12, headers: { '#': 'Received: 2001-09-09T01:46:40Z' } }),
  );
  expect((await hookseal(['verify', JSON.parse(await next()).saved.file])).out).toContain('timestamp_too_old');
});

test('verify takes the scheme and the public URL from a saved file, even after an editor', async () => {
  const args = ['--scheme', 'twilio', '--public-url', 'https://hooks.example.com', '--save', tempDir(), '--json'];
  const { url, next } = await listeningWith(NO_SECRET, ...args);
  const signing = {
    scheme: schemes.twilio,
    secret: SECRET,
    form: { a: '1' },
    url: 'https://hooks.example.com/sms?b=2',
  };
  await fetch(`${url}/sms?b=2`, await signRequest(signing));
  const path = JSON.parse(await next()).saved.file;
  expect((await hookseal(['verify', path])).out).toContain('Verified (twilio)');
  const text = readFileSync(path, 'utf8');
  writeFileSync(path, `\ufeff${text.replaceAll('\r\n', '\n')}\n`);
  expect((await hookseal(['verify', path])).code).toBe(0);
  expect((await hookseal(['verify', file(text.slice(0, 90))])).err).toContain('damaged');
});

test('with no secret, listen answers a handshake and shows a gzip body unpacked', async () => {
  const { url, next } = await listeningWith(NO_SECRET, '--scheme', 'slack', '--save', tempDir());
  const response = await fetch(url, { method: 'POST', body: '{"type":"url_verification","challenge":"c4a11"}' });
  expect(await response.text()).toBe('c4a11');
  await next();
  await fetch(url, { method: 'POST', body: gzipSync('{"a":"\u009b"}') });
  expect(await next()).toMatch(/gzip, shown unpacked.*"a": "\\u009b"/s);
});

test.each([
  [[], 'secret is missing'],
  [['--forward', 'localhost:3000'], 'must start with http://'],
  [['--forward', 'http://me:hunter2@127.0.0.1:1'], 'no user or password'],
  [['--forward', 'http://localhost:8787'], 'names this listener'],
  [['--forward', 'http://127.0.0.1:1', '--timeout', '99999'], 'at most 3600'],
  [['--save', ''], 'Cannot write to the --save folder'],
  [['--save', 'unused', '--secret', ''], 'secret is missing'],
])('listen refuses %j', async (args, message) => {
  expect(await hookseal(['listen', ...args], undefined, NO_SECRET)).toMatchObject({
    code: 2,
    err: expect.stringContaining(message),
  });
});

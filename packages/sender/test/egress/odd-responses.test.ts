import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAuthority } from '../../../../test-support/certificates.js';
import { manualDeadline } from '../../../../test-support/time.js';
import { LenientUrls } from '../../src/egress/lenient-urls.js';
import { confinedEgress, HOST, LOOPBACK_URL, loopbackEgress, PUBLIC, rawServer, receiver, repeat } from './harness.js';

const OK = 'HTTP/1.1 200 OK\r\n';
const CONTINUE = 'HTTP/1.1 100 Continue\r\n\r\n';
const BODY = 'content-length: 2\r\n\r\nok';
const CHUNKS = '2\r\nok\r\n0\r\n\r\n';
const withHeader = (line) => `${OK}${line}\r\n${BODY}`;
const BAD_COOKIE = withHeader('set-cookie: a=\x01');

// curl 7.88 reports a 200 for every response in these two tables.

/** Responses that are read in full. */
const READABLE = {
  'an unasked 100 Continue': `${CONTINUE}${OK}${BODY}`,
  'two of 100 Continue': `${CONTINUE}${CONTINUE}${OK}${BODY}`,
  'a 102': `HTTP/1.1 102 Processing\r\n\r\n${OK}${BODY}`,
  'a 103 that closes': `HTTP/1.1 103 Early Hints\r\nconnection: close\r\n\r\n${OK}${BODY}`,
  'a control byte in a cookie': BAD_COOKIE,
  'a DEL in a header': withHeader('x-a: \x7f'),
  'bare LF line ends': 'HTTP/1.1 200 OK\ncontent-length: 2\n\nok',
  'mixed line ends': `${OK}x-a: a\ncontent-length: 2\r\n\nok`,
  'no reason phrase': `HTTP/1.1 200\n${BODY}`,
  'a binary reason phrase': `HTTP/1.1 200 \x01\xff\r\n${BODY}`,
  'HTTP/1.0 and no length': 'HTTP/1.0 200 OK\r\n\r\nok',
  'a folded header': withHeader('x-a: a\r\n b'),
  'a length and then chunks': `${OK}content-length: 2\r\ntransfer-encoding: chunked\r\n\r\n${CHUNKS}`,
  'chunks and then a length': `${OK}transfer-encoding: chunked\r\ncontent-length: 2\r\n\r\n${CHUNKS}`,
  'the identity encoding': withHeader('transfer-encoding: identity'),
  'bytes after the body': `${OK}${BODY}junk`,
  '60 kB of headers': withHeader(`x-a: ${'a'.repeat(60_000)}`),
};

/** Responses of which, on some release of Node or on all, only the status can be read. */
const STATUS_ONLY = {
  'a space before a colon': withHeader('x-a : a'),
  'a space in a name': withHeader('x a: a'),
  'brackets in a name': withHeader('x(a): a'),
  'no name': withHeader(': a'),
  'a bare CR in a header': withHeader('x-a: a\rb'),
  'the same length twice': withHeader('content-length: 2'),
  'two lengths': withHeader('content-length: 3'),
  'a list of lengths': `${OK}content-length: 2, 2\r\n\r\nok`,
  'a signed length': `${OK}content-length: +2\r\n\r\nok`,
  '100 Continue and two lengths': `${CONTINUE}${withHeader('content-length: 2')}`,
  '90 kB of headers': withHeader(`x-a: ${'a'.repeat(90_000)}`),
  'no end to its headers': `${OK}x-a: a\r\n`,
};

const answering = (response) => rawServer((socket) => socket.end(response, 'latin1'));

/**
 * Sends 100 Continue, and its answer later, as a busy handler would. After a stall, timers run before sockets are read,
 * so the answer also waits for the turn in which the client reads.
 */
const continuing = (answer = (socket) => socket.end(`${OK}${BODY}`)) =>
  rawServer((socket) => socket.write(CONTINUE, () => setTimeout(() => setImmediate(answer, socket), 100)));

describe.each(Object.entries({ ...READABLE, ...STATUS_ONLY }))('a 200 with %s', (name, response) => {
  test('is a success, and no request is repeated', async () => {
    const server = await answering(response);
    const { send, dialled } = loopbackEgress(server);
    const expected = { status: 200, error: undefined, ...(name in READABLE && { excerpt: 'ok' }) };
    for (const count of [1, 2]) {
      expect(await send()).toMatchObject(expected);
      expect(dialled).toHaveLength(count);
      await expect.poll(() => server.open.size).toBe(0);
    }
  });
});

test('an odd refusal keeps its status, Retry-After and excerpt', async () => {
  const { send } = loopbackEgress(await answering('HTTP/1.1 429 Slow\nretry-after: 7\n\nlater'));
  const expected = { status: 429, retryAfter: '7', excerpt: 'later' };
  expect([await send(), await send()]).toMatchObject([expected, expected]);
});

test.each([
  ['a 500', 'HTTP/1.1 500 No\r\nx(a): a\r\n\r\n', { status: 500 }],
  ['a 500 after blank lines', `\r\n${CONTINUE}\r\nHTTP/1.1 500 No\r\nx(a): a\r\n\r\n`, { status: 500 }],
  ['a line that is no status', 'HTTP/1.1 No\r\n\r\n', { status: undefined, error: { code: 'invalid_response' } }],
])('a 200 that is quoted in the body of %s is no success', async (_, head, expected) => {
  expect(await loopbackEgress(await answering(`${head}${OK}${BODY}`)).send()).toMatchObject(expected);
});

test('a 200 that comes a while after 100 Continue costs one repeat, once', async () => {
  const { send, dialled } = loopbackEgress(await continuing());
  expect(await send()).toMatchObject({ status: 200, excerpt: 'ok', remoteAddress: '127.0.0.1' });
  expect(dialled).toHaveLength(2);
  expect((await send()).status).toBe(200);
  expect(dialled).toHaveLength(3);
});

test('an odd response on a kept-alive socket costs one repeat, and other URLs keep their sockets', async () => {
  const server = await receiver((request, response) =>
    request.url === '/hook/odd' ? request.socket.write(BAD_COOKIE) : response.end(),
  );
  const { post, dialled } = loopbackEgress(server);
  for (const path of ['a', 'odd', 'a', 'odd', 'a']) expect((await post(`${LOOPBACK_URL}/${path}`)).status).toBe(200);
  expect(server.requests.map(({ url }) => url.slice('/hook/'.length))).toEqual(['a', 'odd', 'odd', 'a', 'odd', 'a']);
  expect(dialled).toHaveLength(4);
});

test('a socket that was read leniently is closed, so what follows on it answers no other request', async () => {
  const server = await rawServer((socket) => socket.write(`${BAD_COOKIE}HTTP/1.1 500 Stray\r\n${BODY}`));
  const { send, dialled } = loopbackEgress(server);
  for (let turn = 0; turn < 3; turn++) expect((await send()).status).toBe(200);
  expect(dialled).toHaveLength(3);
  await expect.poll(() => server.open.size).toBe(0);
});

test('a repeated request is the same request, over verified TLS to the judged address', async () => {
  const { ca, issue } = createAuthority();
  const bodies = [];
  const server = await receiver(async (request, response, count) => {
    bodies.push([...(await buffer(request))]);
    response.writeContinue();
    if (count > 1) response.end();
  }, issue(HOST));
  const { post, dialled } = confinedEgress({ server, ca });
  const request = { body: new Uint8Array([9, 0, 255]).subarray(1), headers: { 'webhook-id': 'msg_1' } };
  expect(await post(`https://${HOST}:8443/a?b=%20`, request)).toMatchObject({ status: 200, tlsVersion: 'TLSv1.3' });
  const [first, second] = server.requests;
  expect([second.url, second.headers]).toEqual([first.url, { ...first.headers, connection: 'close' }]);
  expect(bodies).toEqual([
    [0, 255],
    [0, 255],
  ]);
  expect(dialled).toEqual([`${PUBLIC} 8443`, `${PUBLIC} 8443`]);
});

test('the repeat is judged by the policy afresh', async () => {
  const answers = [['10.1.0.1'], ['10.2.0.1']];
  const { post, dialled } = confinedEgress({
    server: await continuing(),
    resolver: async () => answers.shift(),
    profiles: { office: { ranges: ['10.1.0.0/16'], allowHttp: true } },
  });
  expect((await post({ url: 'http://billing.internal/', profile: 'office' })).error.code).toBe('egress_refused');
  expect(dialled).toEqual(['10.1.0.1 80']);
});

test.each([
  ['silence', () => {}, { error: { code: 'timeout' } }],
  ['endless 100s', (socket) => repeat(socket, CONTINUE), { error: { code: 'timeout' } }],
  ['a hang-up', (socket) => socket.end(), { error: { code: 'connection_lost' } }],
  ['another protocol', (socket) => socket.write('SSH-2.0\r\n'), { error: { code: 'invalid_response' } }],
  [
    'an upgrade',
    (socket) => socket.write('HTTP/1.1 101 Switching\r\nconnection: upgrade\r\nupgrade: a\r\n\r\n'),
    { error: { code: 'invalid_response' } },
  ],
])('100 Continue and then %s ends by the deadline, with one repeat', async (_, answer, expected) => {
  const [deadline, answering] = [manualDeadline(), vi.fn(answer)];
  const server = await continuing(answering);
  const { send, dialled } = loopbackEgress(server);
  const result = send({ timeoutMs: deadline.ms });
  await expect.poll(() => answering.mock.calls.length).toBe(2);
  if (expected.error.code === 'timeout') deadline.pass();
  expect(await result).toMatchObject(expected);
  expect(dialled).toHaveLength(2);
  await expect.poll(() => server.open.size).toBe(0);
});

test.each([
  ['floods', (socket) => repeat(socket, 'a'.repeat(50_000))],
  ['stalls', () => {}],
])('a lenient 200 whose body %s is a 200, without waiting for the deadline', async (_, carryOn) => {
  const server = await continuing((socket) => socket.write(`${OK}\r\nok`, () => carryOn(socket)));
  expect(await loopbackEgress(server).send({ timeoutMs: 600_000 })).toMatchObject({ status: 200, error: undefined });
  await expect.poll(() => server.open.size).toBe(0);
});

test('a lenient request never writes a header with a line break', async () => {
  const server = await receiver((request) => request.socket.end(BAD_COOKIE));
  const { send } = loopbackEgress(server);
  await send();
  expect((await send({ headers: { 'x-a': 'a\r\nx-b: b' } })).error.code).toBe('egress_refused');
  expect(server.requests).toHaveLength(1);
});

describe('as hours pass', () => {
  function freezeClock() {
    vi.useFakeTimers({ toFake: ['performance'] });
    onTestFinished(() => void vi.useRealTimers());
  }

  test('a receiver that was mended gets kept-alive sockets again', async () => {
    freezeClock();
    const server = await receiver((request, response, count) =>
      count === 1 ? request.socket.end(BAD_COOKIE) : response.end(),
    );
    const { send } = loopbackEgress(server);
    for (const waitMs of [0, 3_599_000, 1000]) {
      vi.advanceTimersByTime(waitMs);
      await send();
    }
    expect(server.requests.map(({ headers }) => headers.connection)).toEqual(['keep-alive', 'close', 'keep-alive']);
  });

  test('a receiver that goes on sending 100 Continue gets no second repeat', async () => {
    freezeClock();
    const { send, dialled } = loopbackEgress(await continuing());
    for (let turn = 0; turn < 3; turn++) {
      expect((await send()).status).toBe(200);
      vi.advanceTimersByTime(3_000_000);
    }
    expect(dialled).toHaveLength(4);
  });
});

test('only the latest 4,096 odd URLs are remembered', () => {
  const urls = new LenientUrls();
  for (let n = 0; n <= 4096; n++) urls.add(`${n}`, 0);
  expect(['0', '1', '4096'].map((url) => urls.has(url, 0))).toEqual([false, true, true]);
});

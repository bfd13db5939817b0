import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import {
  confinedEgress,
  connectTo,
  loopbackEgress,
  never,
  PUBLIC,
  PUBLIC_URL,
  rawServer,
  receiver,
  repeat,
} from './harness.js';

test('the built-in dialler delivers the exact bytes and reports the answer', async () => {
  let received;
  const server = await receiver(async (request, response) => {
    received = await buffer(request);
    response.writeHead(429, { 'Retry-After': '120' }).end('slow down');
  });
  const { post } = loopbackEgress(undefined, { dialler: undefined });
  const body = new Uint8Array([9, 0, 255, 13, 10]).subarray(1);
  expect(await post(`${server.url}/hook?a=%20`, { body, headers: { 'webhook-id': 'msg_1' } })).toEqual({
    status: 429,
    retryAfter: '120',
    excerpt: 'slow down',
    isCut: false,
    responseHeaders: expect.arrayContaining([['retry-after', '120']]),
    remoteAddress: '127.0.0.1',
    durationMs: expect.any(Number),
  });
  expect([...received]).toEqual([0, 255, 13, 10]);
  expect(server.requests[0]).toMatchObject({ method: 'POST', url: '/hook?a=%20', headers: { 'webhook-id': 'msg_1' } });
});

test.each([
  [301, PUBLIC_URL],
  [302, 'https://10.0.0.1/'],
  [303, '/elsewhere'],
  [307, 'http://169.254.169.254/'],
  [308, 'http://127.0.0.1:4001/'],
])('a %i to %s is reported and not followed', async (status, location) => {
  const server = await receiver((_, response) => response.writeHead(status, { location }).end());
  const { send, dialled } = loopbackEgress(server);
  expect((await send()).status).toBe(status);
  expect([dialled.length, server.requests.length]).toEqual([1, 1]);
});

test.each([
  ['NUL and bad UTF-8', Buffer.from([97, 0, 255]), 'a\uFFFD\uFFFD'],
  ['a long text', 'a'.repeat(5000), 'a'.repeat(1024)],
  ['a character across the cap', `${'a'.repeat(1021)}😀b`, 'a'.repeat(1021)],
  ['binary', Buffer.alloc(2000, 255), '\uFFFD'.repeat(341)],
])('the excerpt of %s is valid text within 1 KiB', async (_, body, excerpt) => {
  const { send } = loopbackEgress(await receiver((_, response) => response.end(body)));
  expect((await send()).excerpt).toBe(excerpt);
});

test.each([
  ['floods', (socket) => repeat(socket, 'a'.repeat(50_000))],
  ['drips', (socket) => repeat(socket, 'a')],
  ['stalls', () => {}],
  ['is cut short', (socket) => socket.end()],
])('a 200 whose body %s is a 200, without waiting for the deadline', async (_, carryOn) => {
  const server = await rawServer((socket) => {
    socket.write('HTTP/1.1 200 OK\r\ncontent-length: 99999999999\r\n\r\nok');
    carryOn(socket);
  });
  const result = await loopbackEgress(server).send({ timeoutMs: 600_000 });
  expect(result).toMatchObject({ status: 200, error: undefined, excerpt: expect.stringMatching(/^oka{0,1022}$/) });
  await expect.poll(() => server.open.size).toBe(0);
});

test.each([
  ['silence', () => {}],
  ['repeated 102s', (socket) => repeat(socket, 'HTTP/1.1 102 Processing\r\n\r\n')],
  ['dripped headers', (socket) => socket.write('HTTP/1.1 200 OK\r\nx-a: ', () => repeat(socket, 'a'))],
])('the deadline ends %s and closes the socket', async (_, reply) => {
  const server = await rawServer(reply);
  const result = await loopbackEgress(server).send({ timeoutMs: 150 });
  expect(result).toMatchObject({ status: undefined, error: { code: 'timeout' }, remoteAddress: '127.0.0.1' });
  await expect.poll(() => server.open.size).toBe(0);
});

test('the deadline ends a dial, and a socket that arrives late is closed unused', async () => {
  const late = await connectTo(await receiver());
  let arrive;
  const { post } = confinedEgress({ dialler: () => new Promise((resolve) => (arrive = resolve)) });
  expect(await post(PUBLIC_URL, { timeoutMs: 20 })).toMatchObject({
    error: { code: 'timeout' },
    remoteAddress: PUBLIC,
  });
  arrive(late);
  await expect.poll(() => late.destroyed).toBe(true);
  expect(late.bytesWritten).toBe(0);
});

test('an address that never answers gives way to the next', async () => {
  const server = await receiver();
  const signals = [];
  const dialler = ({ address, signal }) => {
    signals.push(signal);
    return address === '::1' ? connectTo(server) : never();
  };
  const result = await loopbackEgress(server, { dialler }).post('http://localhost:4000');
  expect(result).toMatchObject({ status: 200, remoteAddress: '::1' });
  expect(signals.map((signal) => signal.aborted)).toEqual([true, false]);
});

test.each([
  ['another protocol', 'SSH-2.0-OpenSSH\r\n', 'invalid_response'],
  ['bytes that have no line', '\x15\x03\x03\x00\x02', 'invalid_response'],
  ['a 101', 'HTTP/1.1 101 Switching\r\n\r\n', 'invalid_response'],
  ['a status under 100', 'HTTP/1.1 099 OK\r\n\r\n', 'invalid_response'],
  ['part of a status line', 'HTTP/1.1 200', 'connection_lost'],
  ['an upgrade', 'HTTP/1.1 101 Switching\r\nconnection: upgrade\r\nupgrade: websocket\r\n\r\n', 'invalid_response'],
  ['nothing', '', 'connection_lost'],
])('answering with %s is an error, with no resend', async (_, reply, code) => {
  const { send, dialled } = loopbackEgress(await rawServer((socket) => socket.end(reply)));
  expect((await send()).error.code).toBe(code);
  expect(dialled).toHaveLength(1);
});

test('early hints are passed over', async () => {
  const server = await rawServer((socket) => socket.end('HTTP/1.1 103 Early Hints\r\n\r\nHTTP/1.1 204 OK\r\n\r\n'));
  expect((await loopbackEgress(server).send()).status).toBe(204);
});

test('a header with a line break is never written', async () => {
  const server = await receiver();
  const result = await loopbackEgress(server).send({ headers: { 'x-a': 'a\r\nx-b: b' } });
  expect(result.error.code).toBe('egress_refused');
  expect(server.requests).toEqual([]);
});

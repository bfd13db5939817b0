import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startChild } from '../../../../test-support/child.js';
import { LOOPBACK_URL, loopbackEgress, never, receiver } from './harness.js';

const lingering = { connections: { idleSeconds: 600 } };

test('endpoints of one origin share a kept-alive socket', async () => {
  const { post, dialled } = loopbackEgress(await receiver());
  for (const path of ['a', 'b', 'c']) {
    expect(await post(`${LOOPBACK_URL}/${path}`)).toMatchObject({ status: 200, remoteAddress: '127.0.0.1' });
  }
  expect(dialled).toHaveLength(1);
});

test('a socket is not lent to an endpoint with another allowlist or profile', async () => {
  const profiles = { a: { ranges: ['10.1.0.0/16'], allowHttp: true }, b: { ranges: ['10.2.0.0/16'], allowHttp: true } };
  const server = await receiver();
  const { post } = loopbackEgress(server, { profiles, answers: ['10.1.0.1'] });
  const url = 'http://billing.internal/';
  expect((await post({ url, profile: 'a' })).status).toBe(200);
  expect((await post({ url, profile: 'b' })).error.code).toBe('egress_refused');
  expect((await post({ url, profile: 'a', allowlist: ['10.1.9.0/24'] })).error.code).toBe('egress_refused');
  expect(server.requests).toHaveLength(1);
});

test('a socket is not lent to an egress with a stricter policy', async () => {
  const server = await receiver();
  expect((await loopbackEgress(server).send()).status).toBe(200);
  expect((await loopbackEgress(server, { allowLoopback: false }).send()).error.code).toBe('egress_refused');
});

test.each([
  ['reset', (socket) => socket.resetAndDestroy()],
  ['closed', (socket) => socket.destroy()],
])('a kept-alive socket that is %s before any response costs nothing', async (_, drop) => {
  const server = await receiver((request, response, count) => (count === 2 ? drop(request.socket) : response.end()));
  const { send, dialled } = loopbackEgress(server);
  await send();
  expect((await send()).status).toBe(200);
  expect(dialled).toHaveLength(2);
});

test('the resend happens once, on a fresh socket', async () => {
  const server = await receiver((request, response, count) => (count > 2 ? request.socket.destroy() : response.end()));
  const { send, dialled } = loopbackEgress(server);
  await Promise.all([send(), send()]);
  expect((await send()).error.code).toBe('connection_lost');
  expect([dialled.length, server.requests.length]).toEqual([3, 4]);
});

test('nothing is resent once a response has begun', async () => {
  const server = await receiver((request, response, count) =>
    count === 2 ? request.socket.end('HTTP/1.1 2') : response.end(),
  );
  const { send } = loopbackEgress(server);
  await send();
  expect((await send()).error.code).toBe('connection_lost');
  expect(server.requests).toHaveLength(2);
});

test('concurrent requests each get their own answer while the receiver closes sockets', async () => {
  const server = await receiver((request, response, count) => {
    if (count % 7 === 0) response.setHeader('connection', 'close');
    response.end(request.headers['x-n']);
  });
  const { send } = loopbackEgress(server);
  const lane = async (_, index) => {
    for (let turn = 0; turn < 20; turn++) {
      const n = `${index}.${turn}`;
      expect(await send({ headers: { 'x-n': n } })).toMatchObject({ status: 200, excerpt: n });
    }
  };
  await Promise.all(Array.from({ length: 32 }, lane));
  expect(server.requests).toHaveLength(640);
});

test("a receiver's Keep-Alive hint does not outlast the idle limit", async () => {
  const server = await receiver((_, response) => response.setHeader('keep-alive', 'timeout=86400').end());
  expect((await loopbackEgress(server, { connections: { idleSeconds: 0.05 } }).send()).status).toBe(200);
  await expect.poll(() => server.open.size).toBe(0);
});

test('idle sockets are capped across origins, and the longest idle go first', async () => {
  const server = await receiver();
  const { post, dialled } = loopbackEgress(server, { connections: { maxIdle: 2, idleSeconds: 600 } });
  for (const port of [1, 2, 3, 4, 3, 4]) await post(`http://127.0.0.1:${port}`);
  expect(dialled).toHaveLength(4);
  await expect.poll(() => server.open.size).toBe(2);
});

test('a busy socket is replaced at its maximum age', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const { send, dialled } = loopbackEgress(await receiver(), lingering);
  await send();
  vi.advanceTimersByTime(121_000);
  expect((await send()).status).toBe(200);
  expect(dialled).toHaveLength(2);
});

test('close aborts what is in flight, closes every socket, and leaves the egress usable', async () => {
  const server = await receiver((request, response) => request.headers['x-hang'] ?? response.end());
  const { egress, send, post } = loopbackEgress(server, { resolver: never, ...lingering });
  await Promise.all([send(), send()]);
  const pending = [send({ headers: { 'x-hang': '1' } }), post()];
  await expect.poll(() => server.requests.length).toBe(3);
  await egress.close();
  expect((await Promise.all(pending)).map((result) => result.error.code)).toEqual(['aborted', 'aborted']);
  await expect.poll(() => server.open.size).toBe(0);
  expect((await send()).status).toBe(200);
});

test('an idle socket does not keep the process alive', async () => {
  const { url } = await receiver();
  const { exited, messages } = startChild(fileURLToPath(new URL('./idle-process.ts', import.meta.url)), { url });
  expect(await exited).toEqual([0, null]);
  expect(messages).toEqual([200]);
});

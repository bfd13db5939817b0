import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { verifyWebhook } from '@hookseal/middleware/express';
import Database from 'better-sqlite3';
import { describe, expect, test, vi } from 'vitest';
import { startChild } from '../../../test-support/child.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { gate, otherSecret, secret, withInbox } from '../../verifier/test/receiver/receiving.js';
import { post, serving } from './serving.js';

describe('as middleware', () => {
  test('with only a secret, the route gets the webhook and gives the answer', async () => {
    const route = async (req, res) => res.status(201).send(await req.webhook.type);
    const answer = await (await serving({ options: { onOutcome: undefined }, after: [route] })).post();
    expect([answer.status, await answer.text()]).toEqual([201, 'order.paid']);
  });

  test("the route's status settles the event", async () => {
    const route = vi
      .fn((req, res) => res.json([req.webhook.payload, req.webhookContext.source]))
      .mockImplementationOnce((_req, res) => res.sendStatus(422))
      .mockImplementationOnce(() => Promise.reject(new Error('boom')));
    const { post } = await serving({ options: withInbox(), after: [route] });
    expect((await post({ key: otherSecret })).status).toBe(401);
    expect([(await post()).status, (await post()).status]).toEqual([422, 500]);
    expect(await (await post()).json()).toEqual([{ type: 'order.paid' }, 'billing']);
    expect((await post()).status).toBe(200);
    expect(route).toHaveBeenCalledTimes(3);
  });

  test.each([
    [200, ['in_progress', 'handled', 'duplicate']],
    [500, ['in_progress', 'handler_declined', 'handled']],
  ])('a client that hangs up settles nothing; the later %i does', async (status, expected) => {
    const reached = gate();
    const route = vi.fn((_req, res) => res.end()).mockImplementationOnce((_req, res) => reached.open(res));
    const { post, reasons } = await serving({ options: withInbox(), after: [route] });
    const client = new AbortController();
    post({ signal: client.signal }).catch(() => {});
    const res = await reached.opened;
    client.abort();
    await once(res, 'close');
    await post();
    res.sendStatus(status);
    await post();
    expect(reasons()).toEqual(expected);
  });

  test('a route that never answers loses its lease', async () => {
    const reached = gate();
    const options = { ...withInbox(), maxHandlerSeconds: 0.02 };
    const { post, reasons } = await serving({ options, after: [(req) => reached.open(req.webhookContext)] });
    post().catch(() => {});
    await expect.poll(reasons).toEqual(['lease_lost']);
    expect((await reached.opened).signal.aborted).toBe(true);
  });
});

describe('wrapping a handler', () => {
  test('no byte leaves before the commit', async () => {
    const options = withInbox();
    const { complete } = options.inbox;
    let response;
    const sentAtCommit = [];
    options.inbox.complete = (claim) => complete(claim).finally(() => sentAtCommit.push(response.headersSent));
    const handler = (_, { request }) => {
      response = request.res;
      return { status: 202, headers: { 'x-job': '7' }, body: { queued: true } };
    };
    const answer = await (await serving({ options, handler })).post();
    expect([answer.status, answer.headers.get('x-job'), await answer.json()]).toEqual([202, '7', { queued: true }]);
    expect(sentAtCommit).toEqual([false]);
  });

  test("a handler's error reaches the operator and not the caller", async () => {
    const { post, problems } = await serving({ handler: () => Promise.reject(new Error('private')) });
    expect(await (await post()).text()).toBe('Internal Server Error');
    expect(problems[0].error.message).toBe('private');
  });

  test('resolve is given the Express request', async () => {
    const resolve = (req) => (req.get('x-tenant') === 'a' ? { secret } : undefined);
    const { post } = await serving({ options: { secret: undefined, resolve }, handler() {} });
    expect([(await post({ headers: { 'x-tenant': 'a' } })).status, (await post()).status]).toEqual([200, 401]);
  });

  test('an Express handler is refused in its place', () => {
    expect(() => verifyWebhook({ secret }, (_req, _res, _next) => {})).toThrow(/goes after/);
  });
});

describe('across processes', () => {
  function database() {
    const db = new Database(join(tempDir(), 'app.db'));
    db.pragma('journal_mode = WAL');
    db.exec('CREATE TABLE effects (id)');
    return { path: db.name, effects: () => db.prepare('SELECT id FROM effects ORDER BY id').pluck().all() };
  }

  async function start(config) {
    const file = fileURLToPath(new URL('./receiver-process.ts', import.meta.url));
    const receiver = startChild(file, { secret, ...config });
    const [port] = await once(receiver.child, 'message');
    return { ...receiver, url: `http://127.0.0.1:${port}` };
  }

  test('copies that arrive at once on two instances take effect once', async () => {
    const { path, effects } = database();
    const receivers = await Promise.all([start({ path }), start({ path })]);
    const ids = ['a', 'b', 'c', 'd', 'e'];
    const copies = Array.from({ length: 60 }, (_, n) => post(receivers[n % 2].url, { id: ids[n % 5] }));
    for (const { status } of await Promise.all(copies)) expect([200, 503]).toContain(status);
    expect(effects()).toEqual(ids);
  });

  test('a process killed inside its transaction leaves no effect, and the retry runs', async () => {
    const { path, effects } = database();
    const [doomed, survivor] = await Promise.all([start({ path, leaseSeconds: 0.3, die: true }), start({ path })]);
    await expect(post(doomed.url)).rejects.toThrow();
    expect(effects()).toEqual([]);
    await expect.poll(async () => (await post(survivor.url)).status).toBe(200);
    expect(effects()).toEqual(['msg_1']);
  });
});

import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { inspect } from 'node:util';
import { redisInbox } from '@hookseal/verifier/redis';
import { Redis as Upstash } from '@upstash/redis';
import { Cluster, Redis } from 'ioredis';
import { createClient } from 'redis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../../../test-support/servers/ports.js';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { startRedis } from '../../../../test-support/servers/redis.js';
import { bid } from '../../src/testing/conformance/fixtures.js';
import { receiving } from '../receiver/receiving.js';
import { waitingTogether } from './waiting.js';

const event = { queue: 'jobs', source: 'billing', identity: 'id:1', meta: '{"card":"4242"}', body: Uint8Array.of(1) };
const poll = (inbox) => inbox.claimDue({ ...bid('w'), queue: 'jobs', limit: 10 });

function client(port) {
  const redis = new Redis({ host: '127.0.0.1', port, maxRetriesPerRequest: null, retryStrategy: () => 20 });
  onTestFinished(() => redis.disconnect());
  return redis.on('error', () => {});
}

async function open(settings = ['--appendonly', 'yes']) {
  const server = await startRedis(settings);
  onTestFinished(() => server.close());
  const redis = client(server.port);
  await redis.ping();
  const inbox = redisInbox(redis);
  return { server, redis, inbox, ...receiving({ inbox, source: 'billing' }) };
}

test('a wrong argument is refused by name', () => {
  const offline = { host: '127.0.0.1', lazyConnect: true };
  expect(() => redisInbox('redis://:hunter2@127.0.0.1')).toThrow(/^(?!.*hunter2).*a URL/);
  expect(() => redisInbox(Promise.resolve(createClient()))).toThrow('Await it first');
  const upstash = new Upstash({ url: 'http://127.0.0.1', token: 'test', enableTelemetry: false });
  for (const wrong of [undefined, {}, new Redis(offline).pipeline(), createClient().multi(), upstash.pipeline()]) {
    expect(() => redisInbox(wrong)).toThrow('not given a client');
  }
  expect(() => redisInbox(new Cluster([], { lazyConnect: true, keyPrefix: 'a{}' }))).toThrow('empty hash tag');
  expect(() => redisInbox(new Redis(offline), { prefix: '' })).toThrow('`prefix`');
  expect(() => redisInbox(new Redis(offline), { keyPrefix: 'a' })).toThrow('unknown option');
});

describe.skipIf(!isInstalled('redis-server'))('the Redis inbox', () => {
  const waiting = waitingTogether();

  test('sends two commands for an event, and one for an idle poll', async () => {
    const { redis, inbox, send } = await open();
    const sent = vi.spyOn(redis, 'sendCommand');
    expect((await send(() => {})).status).toBe(200);
    expect(sent).toHaveBeenCalledTimes(2);
    await poll(inbox);
    expect(sent).toHaveBeenCalledTimes(3);
  });

  waiting('answers 503 while commands queue offline, and releases the claim that wins late', async () => {
    const { server, redis, send } = await open();
    const handler = vi.fn();
    await server.stop();
    expect((await send(handler)).status).toBe(503);
    await server.start();
    const fields = async () => redis.hmget((await redis.keys('*'))[0] ?? 'none', 'state', 'token');
    await expect.poll(fields).toEqual(['processing', null]);
    expect(handler).not.toHaveBeenCalled();
    expect((await send(handler)).status).toBe(200);
    expect(handler).toHaveBeenCalledOnce();
  });

  test('wins with a claim that ioredis resends after losing the reply', async () => {
    const { server } = await open();
    let claims = 0;
    const proxy = createServer((near) => {
      const far = connect(server.port, '127.0.0.1').on('error', () => {});
      near.on('error', () => {}).on('close', () => far.destroy());
      near.pipe(far);
      far.on('data', (reply) => (reply.includes('claimed') && ++claims === 1 ? near.destroy() : near.write(reply)));
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void proxy.close());
    await once(proxy, 'listening');
    expect((await redisInbox(client(proxy.address().port)).claim(bid('a'))).state).toBe('claimed');
    expect(claims).toBe(2);
  });

  test('keeps stored and completed events through a kill', async () => {
    // Under the default, everysec, Redis answers before it writes for as long as an earlier fsync is running.
    const { server, redis, inbox } = await open(['--appendonly', 'yes', '--appendfsync', 'always']);
    const done = bid('a', { identity: 'id:2' });
    await Promise.all([inbox.store(event), inbox.claim(done), inbox.complete(done)]);
    await server.stop();
    await server.start();
    // If ioredis finds the server still loading, it waits a second, which is longer than a poll does.
    await redis.ping();
    expect(await poll(inbox)).toMatchObject([{ identity: 'id:1' }]);
    expect((await inbox.claim(done)).state).toBe('completed');
  });

  test('takes nothing while the server may evict, and recovers once that is mended', async () => {
    const { redis, inbox, send, outcomes, problems } = await open(['--maxmemory-policy', 'volatile-lru']);
    await redis.config('SET', 'maxmemory', '100mb');
    expect((await send(() => {})).status).toBe(503);
    expect(inspect([outcomes, problems], { depth: 5 })).toContain('maxmemory-policy noeviction');
    await expect(inbox.store(event)).rejects.toThrow('maxmemory-policy noeviction');
    expect(await redis.dbsize()).toBe(0);
    await redis.config('SET', 'maxmemory-policy', 'noeviction');
    expect((await send(() => {})).status).toBe(200);
  });

  test('accepts any policy without a memory limit, and notices a limit set later', async () => {
    const { redis, inbox } = await open(['--maxmemory-policy', 'allkeys-lru']);
    expect((await inbox.claim(bid('a'))).state).toBe('claimed');
    await redis.config('SET', 'maxmemory', '100mb');
    const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 5001);
    onTestFinished(() => clock.mockRestore());
    await expect(inbox.claim(bid('a'))).rejects.toThrow('noeviction');
    expect(await inbox.complete(bid('a'))).toBe(true);
  });

  test('where the server will not say, runs events but stores none unless told to', async () => {
    const { redis, inbox } = await open(['--maxmemory', '100mb', '--maxmemory-policy', 'allkeys-lru']);
    await redis.acl('SETUSER', 'default', '-info', '-config');
    expect((await inbox.claim(bid('a'))).state).toBe('claimed');
    await expect(inbox.store(event)).rejects.toThrow('requireAppendOnly: false');
    expect(await redisInbox(redis, { requireAppendOnly: false }).store(event)).toBe(true);
  });

  test('stores nothing without an append-only file, unless told to', async () => {
    const { redis, inbox } = await open([]);
    await expect(inbox.store(event)).rejects.toThrow('appendonly yes');
    expect(await redisInbox(redis, { prefix: 'other', requireAppendOnly: false }).store(event)).toBe(true);
    await redis.config('SET', 'appendonly', 'yes');
    expect(await inbox.store(event)).toBe(true);
  });

  test('on a full server refuses new events, without quoting them, and still drains the old', async () => {
    const { redis, inbox } = await open();
    await inbox.store(event);
    await redis.config('SET', 'maxmemory', '1');
    const refusal = inspect(await inbox.store({ ...event, identity: 'id:2' }).catch((error) => error), { depth: 9 });
    expect(refusal).toContain('OOM');
    expect(refusal).not.toContain('card');
    expect(await poll(inbox)).toHaveLength(1);
    await inbox.release(bid('w'));
    expect(await poll(inbox)).toHaveLength(1);
    expect([await inbox.renew(bid('w')), await inbox.complete(bid('w'))]).toEqual([true, true]);
  });

  waiting('polls shard by shard where a plain client turns out to reach a cluster', async () => {
    const { redis, inbox } = await open([
      '--cluster-enabled',
      'yes',
      '--appendonly',
      'yes',
      '--cluster-port',
      `${await freePort()}`,
    ]);
    await redis.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
    await expect.poll(() => redis.cluster('INFO')).toContain('cluster_state:ok');
    await inbox.store(event);
    expect(await poll(inbox)).toHaveLength(1);
  });

  test('writes the documented keys', async () => {
    const { redis, inbox } = await open();
    await inbox.store(event);
    expect((await redis.keys('*')).sort()).toEqual([
      'hookseal:v1:{49}:due:jobs',
      'hookseal:v1:{49}:event:["billing","id:1"]',
      'hookseal:v1:{49}:queues',
    ]);
  });
});

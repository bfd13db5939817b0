import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { startPostgres } from '../../../test-support/servers/postgres.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { startRedis } from '../../../test-support/servers/redis.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { readEnvironment } from '../src/config.js';
import { startServer } from '../src/index.js';
import { rewrapAll } from '../src/operations/rewrap.js';

const logger = pino({ enabled: false });
const newKey = () => randomBytes(32).toString('base64');

async function running(options) {
  const server = await startServer({ port: 0, dataDir: tempDir(), allowLoopback: true, logger, ...options });
  onTestFinished(() => server.close());
  const call = (path, body, token = server.adminToken) =>
    fetch(server.url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    });
  const acme = async (path, body) => (await call(`/api/v1/tenants/acme/${path}`, body)).json();
  async function ready() {
    const answer = await fetch(`${server.url}/health/ready`);
    return { status: answer.status, ...(await answer.json()).checks };
  }
  async function deliver() {
    await acme('endpoints', { url: (await listen((_req, res) => res.end())).url });
    await acme('events', { type: 'order.paid', data: {} });
    return () => expect.poll(() => acme('deliveries')).toMatchObject({ items: [{ status: 'succeeded' }] });
  }
  return { server, call, acme, ready, deliver };
}

test.each([
  ['HOOKSEAL_ROLE', 'both'],
  ['HOOKSEAL_HOST', 'everywhere'],
  ['HOOKSEAL_PUBLIC_URL', 'example.com'],
  ['DATABASE_URL', 'mysql://user:private@host/db'],
  ['HOOKSEAL_MAX_CONNECTIONS', '0'],
  ['REDIS_URL', 'private@host:6379'],
  ['HOOKSEAL_MASTER_KEY', `${newKey()},private`],
  ['HOOKSEAL_METRICS_TOKEN', 'private'],
  ['HOOKSEAL_SENDER_OPTIONS', '{private}'],
])('a bad %s is named and not quoted', (name, value) => {
  expect(() => readEnvironment({ [name]: value })).toThrow(new RegExp(`^${name} must(?!.*private)`));
});

test('variables work as people paste them, and a misspelt one is pointed out', () => {
  const keys = [newKey(), newKey()];
  const env = {
    HOOKSEAL_ROLE: ' Worker\r',
    HOOKSEAL_MASTER_KEY: `${keys.join(', ')}\n`,
    REDIS_URL: '',
    HOOKSEAL_MAX_CONNECTIONS: ' 3',
    HOOKSEAL_ROLL: 'api',
  };
  expect(readEnvironment(env)).toMatchObject({
    options: { role: 'worker', masterKeys: keys, redisUrl: undefined, maxConnections: 3 },
    unknown: ['HOOKSEAL_ROLL'],
  });
});

test("PostgreSQL needs a given master key, and the sender's options are checked", async () => {
  await expect(running({ databaseUrl: 'postgres://127.0.0.1/unused' })).rejects.toThrow(
    /HOOKSEAL_MASTER_KEY is missing/,
  );
  await expect(running({ sender: { retention: 1 } })).rejects.toThrow(/HOOKSEAL_SENDER_OPTIONS.*retention/);
});

test('metrics are served to the holder of their token', async () => {
  const metricsToken = 'a-token-for-the-scraper';
  const { call, deliver } = await running({ metricsToken });
  await (await deliver())();
  expect((await call('/metrics', undefined, 'wrong')).status).toBe(401);
  expect((await call('/api/v1/report', undefined, metricsToken)).status).toBe(401);
  const text = await (await call('/metrics', undefined, metricsToken)).text();
  expect(text).toMatch(/^webhook_delivery_total\{.*result="2xx".*\} 1$/m);
  expect(text).toMatch(/^webhook_endpoints\{status="active"\} 1$/m);
});

test('health and metrics show when work is not moving, and the server stays ready', async () => {
  const log = [];
  const dataDir = tempDir();
  const api = await running({
    dataDir,
    role: 'api',
    logger: pino({}, { write: (line) => log.push(JSON.parse(line)) }),
  });
  const health = async () => {
    const answer = await api.call('/health/ready');
    return { status: answer.status, ...(await answer.json()) };
  };
  const gauges = async () => {
    const text = await (await api.call('/metrics')).text();
    const value = (name) => Number(text.match(new RegExp(`^webhook_${name}_seconds (.+)$`, 'm'))[1]);
    return { oldestDue: value('oldest_due_age'), lastSeen: value('dispatcher_last_seen_timestamp') };
  };

  const delivered = await api.deliver();
  const { delivery, ...readiness } = await health();
  expect(readiness).toMatchObject({ status: 200, ok: true });
  expect(delivery).toEqual({ ok: false, oldestDueSeconds: expect.any(Number), lastSeenAt: null });
  expect(log.filter(({ msg }) => msg === 'work is not moving')).toHaveLength(1);
  await expect.poll(async () => (await gauges()).oldestDue).toBeGreaterThan(0);
  expect((await gauges()).lastSeen).toBe(0);

  await running({ dataDir, role: 'worker' });
  await delivered();
  await expect
    .poll(health)
    .toMatchObject({ delivery: { ok: true, oldestDueSeconds: null, lastSeenAt: expect.any(String) } });
  expect(await gauges()).toEqual({ oldestDue: 0, lastSeen: expect.closeTo(Date.now() / 1000, -3) });
});

test.runIf(isInstalled('postgres'))('a worker keeps within maxConnections', async () => {
  const postgres = await startPostgres({ fsync: 'off' });
  onTestFinished(() => postgres.close());
  const { call } = await running({
    databaseUrl: postgres.url,
    masterKeys: [newKey()],
    role: 'worker',
    maxConnections: 2,
  });
  await Promise.all(['/health/ready', '/metrics', '/metrics'].map((path) => call(path)));
  const client = new pg.Client(postgres.url);
  await client.connect();
  const { rowCount } = await client
    .query(`select from pg_stat_activity where application_name = 'hookseal'`)
    .finally(() => client.end());
  expect([1, 2]).toContain(rowCount);
});

test('the console is served under a strict policy', async () => {
  const answer = await (await running()).call('/');
  expect([answer.status, answer.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
  expect(answer.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';(?!.*unsafe)/);
});

test('readiness fails under the wrong master key, until a re-wrap', async () => {
  const [dataDir, old, next] = [tempDir(), newKey(), newKey()];
  const first = await running({ dataDir, masterKeys: [old] });
  await (await first.deliver())();
  await first.server.close();
  const { ready, call } = await running({ dataDir, masterKeys: [next] });
  expect(await ready()).toEqual({ status: 503, database: true, limiter: true, masterKey: false });
  expect((await call('/health/live')).status).toBe(200);
  expect(await rewrapAll({ dataDir, masterKeys: [next] }, logger)).toBe(false);
  expect(await rewrapAll({ dataDir, masterKeys: [next, old] }, logger)).toBe(true);
  await expect.poll(ready).toMatchObject({ status: 200 });
});

describe.runIf(isInstalled('postgres') && isInstalled('redis-server'))('on PostgreSQL and Redis', () => {
  test('an API process accepts and a worker delivers, and readiness follows both servers', async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    onTestFinished(() => Promise.all([postgres.close(), redis.close()]));
    const sender = { rateLimits: { endpoint: { limit: 10, windowSeconds: 1 } } };
    const shared = { databaseUrl: postgres.url, redisUrl: redis.url, masterKeys: [newKey()], sender };
    const api = await running({ ...shared, role: 'api' });
    const delivered = await api.deliver();
    expect(await (await api.call('/api/v1/report')).json()).toMatchObject({
      role: 'api',
      store: 'postgres',
      limiter: 'redis',
    });
    expect(await api.acme('stats')).toMatchObject({ pending: 1, inFlight: 0 });

    const worker = await running({ ...shared, role: 'worker' });
    await delivered();
    expect((await worker.call('/api/v1/report')).status).toBe(404);

    for (const [server, check] of [
      [redis, 'limiter'],
      [postgres, 'database'],
    ]) {
      await server.stop();
      for (const { ready } of [api, worker]) await expect.poll(ready).toMatchObject({ status: 503, [check]: false });
      await server.start();
      for (const { ready } of [api, worker]) await expect.poll(ready).toMatchObject({ status: 200 });
    }
  }, 60_000);
});

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { TENANT_SCOPES as SCOPES } from '@hookseal/sender';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { connect } from '../../src/records/database.js';
import { openRecords } from '../../src/records/records.js';
import { startApi } from './running-api.js';

const T = '/tenants/acme';

async function inspect(where) {
  const db = await connect(where);
  onTestFinished(() => db.destroy());
  return async (text) => (await sql.raw(text).execute(db)).rows;
}

function travel(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

/** `fresh()` gives the server's options for an empty database, and where its records then are. */
function behavesAsRecords(fresh) {
  const startTwo = async () => {
    const { options, where } = await fresh();
    return [...(await Promise.all([startApi(options), startApi(options)])), await inspect(where)];
  };

  test('revoking a key ends it and its links on another server at once', async () => {
    const [one, two, query] = await startTwo();
    const [key, kept] = [await one.keyFor('acme', SCOPES), await one.keyFor('acme', SCOPES)];
    const link = (await key.call(`POST ${T}/portal-links`)).body;
    expect(link.url).toBe(`${one.server.url}/#token=${link.token}`);
    const tokens = [key.token, link.token, kept.token, (await one.call(`POST ${T}/portal-links`)).body.token];
    const statuses = () => Promise.all(tokens.map(async (token) => (await two.as(token)('GET /session')).status));
    expect(await statuses()).toEqual([200, 200, 200, 200]);
    const revoked = (await one.call(`DELETE ${T}/api-keys/${key.apiKey.id}`)).body;
    expect(await statuses()).toEqual([401, 401, 200, 200]);
    expect((await two.call(`DELETE ${T}/api-keys/${key.apiKey.id}`)).body).toEqual(revoked);

    const rows = await Promise.all(
      ['api_keys', 'portal_links'].map((name) => query(`select * from hookseal_server_${name}`)),
    );
    for (const token of tokens) expect(JSON.stringify(rows)).not.toContain(token.slice(4));
  });

  test('a link may do no more than its maker, is named in the audit log, and expires', async () => {
    const [{ keyFor, as, call }] = await startTwo();
    const linkBy = async (scopes, body?) => (await keyFor('acme', scopes)).call(`POST ${T}/portal-links`, body);
    const scopesOf = async (link) => (await as(link.body.token)('GET /session')).body.scopes;
    expect(await scopesOf(await linkBy(SCOPES, { readOnly: true }))).toEqual([
      'endpoints:read',
      'deliveries:read',
      'audit:read',
    ]);
    expect(await scopesOf(await linkBy(['portal:write', 'events:write', 'audit:read']))).toEqual(['audit:read']);
    expect((await linkBy(['portal:write'])).status).toBe(403);

    const portal = as((await linkBy(SCOPES, { label: 'on-call', expiresInSeconds: 600 })).body.token);
    expect((await portal(`POST ${T}/portal-links`)).status).toBe(403);
    expect((await portal('GET /tenants/globex/endpoints')).status).toBe(404);
    await portal(`POST ${T}/replays`);
    expect((await call(`GET ${T}/audit`)).body.items[0].actor).toMatchObject({ kind: 'portal', label: 'on-call' });
    travel(600_000);
    expect((await portal('GET /session')).status).toBe(401);
  });

  test('keys and audit entries are paged, newest first', async () => {
    const [{ keyFor, call }] = await startTwo();
    const ids = [];
    for (let n = 0; n < 4; n++) ids.unshift((await keyFor('acme', SCOPES)).apiKey.id);
    for (const list of ['api-keys', 'audit']) {
      const first = (await call(`GET ${T}/${list}?limit=2`)).body;
      const last = (await call(`GET ${T}/${list}?limit=2&cursor=${first.nextCursor}`)).body;
      expect([...first.items, ...last.items].map((item) => item.target ?? item.id)).toEqual(ids);
      expect(last.nextCursor).toBeNull();
    }
  });

  test('a change to the catalog holds on another server at once', async () => {
    const [one, two] = await startTwo();
    const send = async () => (await two.call(`POST ${T}/events`, { type: 'a.b', data: 1 })).status;
    await one.call('PUT /event-types/a.b', { schema: { type: 'number' } });
    expect(await send()).toBe(202);
    const entry = { description: 'Text', schema: { type: 'string' } };
    await one.call('PUT /event-types/A.b', entry);
    expect(await send()).toBe(422);
    expect((await two.call('GET /event-types')).body.items).toEqual([{ type: 'A.b', ...entry }]);
    await one.call('DELETE /event-types/a.B');
    expect(await send()).toBe(202);
  });

  test('expired links and entries over a year old are pruned', async () => {
    const { options, where } = await fresh();
    const [{ call }, query] = [await startApi(options), await inspect(where)];
    await call(`POST ${T}/portal-links`);
    travel(366 * 86_400_000);
    const { id } = (await call(`POST ${T}/portal-links`)).body;
    await (await openRecords(where)).close();
    expect(await query('select id from hookseal_server_portal_links')).toEqual([{ id }]);
    expect(await query('select target from hookseal_server_audit')).toEqual([{ target: id }]);
  });

  test('a database from a newer release is refused', async () => {
    const { options, where } = await fresh();
    await (await startApi(options)).server.close();
    await (await inspect(where))('insert into hookseal_server_version values (99)');
    await expect(startApi(options)).rejects.toThrow(/version 99.*Upgrade/);
  });
}

describe('on SQLite', () => {
  behavesAsRecords(() => {
    const dataDir = tempDir();
    return { options: { dataDir }, where: { sqlitePath: join(dataDir, 'server.db') } };
  });
});

describe.skipIf(!isInstalled('initdb'))('on PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres({ fsync: 'off' });
  });
  afterAll(() => postgres?.close());

  async function fresh() {
    const name = `db_${randomBytes(6).toString('hex')}`;
    const query = await inspect({ connectionString: postgres.url });
    await query(`create database ${name}`);
    const databaseUrl = postgres.url.replace(/postgres$/, name);
    const secrets = { masterKeys: [randomBytes(32).toString('base64')], adminToken: randomBytes(16).toString('hex') };
    return { name, query, options: { databaseUrl, ...secrets }, where: { connectionString: databaseUrl } };
  }

  behavesAsRecords(fresh);

  test('an outage is a 503 that names nothing, and the server outlives it', async () => {
    const { options, name, query } = await fresh();
    const key = await (await startApi(options)).keyFor('acme', SCOPES);
    await query(`alter database ${name} allow_connections false`);
    await query(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`);
    const { status, body } = await key.call('GET /session');
    expect([status, body.detail.includes(name)]).toEqual([503, false]);
    await query(`alter database ${name} allow_connections true`);
    await expect.poll(async () => (await key.call('GET /session')).status).toBe(200);
  });
});

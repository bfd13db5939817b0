import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { furnish, startApi } from './running-api.js';

/** The table of each row, in any of the server's databases, that holds `text`. */
function rowsHolding(dataDir, text) {
  return readdirSync(dataDir)
    .filter((file) => file.endsWith('.db'))
    .flatMap((file) => {
      const db = new Sqlite(join(dataDir, file));
      const tables = db.prepare("select name from sqlite_master where type = 'table'").pluck().all();
      const rows = tables.flatMap((table) => db.prepare(`select '${table}', * from ${table}`).raw().all());
      db.close();
      return rows.filter((row) => row.join().includes(text)).map(([table]) => table);
    });
}

test("an event's content is erased by whoever may send events", async () => {
  const api = await startApi({ sender: { encryptPayloads: true } });
  const { call } = await api.keyFor('acme', ['events:write', 'deliveries:read']);
  const { id } = (await call('POST /tenants/acme/events', { type: 'a', data: 'private' })).body;
  expect((await call(`GET /tenants/acme/events/${id}`)).body.body).toContain('private');
  expect((await call(`POST /tenants/acme/events/${id}/erase`)).body).toEqual({ id, endedDeliveries: 0 });
  expect((await call(`GET /tenants/acme/events/${id}`)).body).toMatchObject({ isErased: true, body: '' });
});

test('erasing a tenant ends its tokens, and leaves one audit entry', async () => {
  const dataDir = tempDir();
  const api = await startApi({ dataDir });
  for (const tenant of ['umbrella', 'acme']) await furnish(api, tenant);
  const [key, others] = [
    await api.keyFor('umbrella', ['portal:write', 'audit:read']),
    await api.keyFor('acme', ['deliveries:read']),
  ];
  const links = [
    await key.call('POST /tenants/umbrella/portal-links'),
    await api.call('POST /tenants/umbrella/portal-links'),
  ];
  expect((await key.call('POST /tenants/umbrella/erase')).status).toBe(403);

  expect((await api.call('POST /tenants/umbrella/erase')).body).toEqual({
    tenant: 'umbrella',
    endpoints: 1,
    events: 1,
  });
  expect((await api.call('POST /tenants/umbrella/erase')).body).toEqual({
    tenant: 'umbrella',
    endpoints: 0,
    events: 0,
  });
  for (const { token } of [key, ...links.map(({ body }) => body)])
    expect((await api.as(token)('GET /session')).status).toBe(401);
  expect((await others.call('GET /tenants/acme/deliveries')).body.items).toHaveLength(1);
  expect((await api.call('GET /tenants/umbrella/audit')).body.items).toMatchObject([{ action: 'tenant.erase' }]);
  await api.server.close();
  expect(rowsHolding(dataDir, 'umbrella')).toEqual(['hookseal_audit']);
});

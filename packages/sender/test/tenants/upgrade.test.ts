import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { expect, test } from 'vitest';
import { copySender, loadPostgres, manifest, now } from '../../../../test-support/stored-data/v1.js';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { everything, openSender } from '../support/harness.js';
import { onBothStores, sqlite } from '../support/stores.js';

const NAMES = 'select tenant from hookseal_endpoints union select tenant from hookseal_events';
const eventsOnly = (
  body,
) => `with recursive numbers (n) as (select 0 union all select n + 1 from numbers where n < 1201)
  insert into hookseal_events (id, tenant, type, created_at, body)
  select 'msg_' || n, case when n = 0 then '..' else 'quiet ' || (n / 2) end, 'a', 1000 + n, ${body} from numbers`;

async function load(kind) {
  if (kind === sqlite) {
    const path = copySender(join(tempDir(), 'webhooks.db'), manifest.origin);
    const db = new Sqlite(path);
    const rows = db.exec(eventsOnly("x'00'")).prepare(NAMES).all();
    db.close();
    return { config: { sqlite: { path } }, rows };
  }
  const connectionString = await loadPostgres(manifest.origin);
  const client = new pg.Client({ connectionString, options: '-c search_path=hookseal' });
  await client.connect();
  const [, { rows }] = await client.query(`${eventsOnly("'0'")}; ${NAMES}`).finally(() => client.end());
  return { config: { postgres: { connectionString } }, rows };
}

onBothStores((kind) => {
  test('each tenant of format 1 gets a record, even one that has only events', async () => {
    const database = await load(kind);
    const { sender } = openSender(database, { masterKeys: manifest.masterKeys, now });
    const sorted = (rows) => rows.map(({ tenant }) => tenant).sort();
    expect(sorted(await everything(sender.tenants.list, {}))).toEqual(sorted(database.rows));
    expect(await sender.tenants.get({ tenant: 'quiet 7' })).toMatchObject({
      uid: 'quiet 7',
      createdAt: new Date(1014),
    });
    await sender.send({ tenant: '..', type: 'a', data: {} });
  });
});

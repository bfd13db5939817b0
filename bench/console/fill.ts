// One tenant's million deliveries, written by SQL: a fifth wait for failing endpoints, and an eighth are dead.
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { senderOn } from '../delivery/clients/hookseal.js';
import type { Engine } from '../delivery/databases.js';
import { inParallel } from '../delivery/workload.js';
import { sharePostgres } from '../fixtures.js';
import { orderOfSize } from '../payload.js';
import { scaled } from '../suite.js';

export const TEMPLATE = 'console';
export const TENANT = 'acme';
export const EVENTS = scaled(250_000);
/** Each type has four endpoints. The first has the backlog, and the second the dead letters. */
const TYPES = 5;
export const ENDPOINTS = 4 * TYPES;
const OTHER_TENANTS = 200;
const EVENT_EVERY_MS = 2000;
const DAY_MS = 86_400_000;

const upTo = (count: number) => Array.from({ length: count }, (_, n) => n);
const ID_PREFIX = `msg_${'0'.repeat(22)}`;
export const eventId = (n: number) => `${ID_PREFIX}${1e9 + n}`;

function statements(isPostgres: boolean, now: number): string[] {
  const numbers = (count: number) =>
    `with recursive numbers (n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${count})`;
  const sentAt = `${now - EVENTS * EVENT_EVERY_MS} + n * ${EVENT_EVERY_MS}`;
  const json = `'{"data":{"reference":"order-' || n || '","order":${JSON.stringify(orderOfSize(400))}}}'`;
  const body = isPostgres ? `convert_to(${json}, 'utf8')` : `cast(${json} as blob)`;
  const deliveries = `(select seq as event, 1 + seq % ${TYPES} * 4 + place as endpoint, place, created_at as at
    from hookseal_events cross join (select 0 as place union all select 1 union all select 2 union all select 3) as places) as d`;
  const isPending = `place = 0 and event > ${Math.floor(EVENTS / 5)}`;
  const ifDead = (dead: string, succeeded: string) =>
    `case when place = 1 and event % 2 = 0 then ${dead} else ${succeeded} end`;
  return [
    `${numbers(EVENTS)} insert into hookseal_events (id, tenant, type, idempotency_key, created_at, body)
      select '${ID_PREFIX}' || (1000000000 + n), '${TENANT}', 'order.kind' || (n % ${TYPES}), 'key-' || n, ${sentAt}, ${body} from numbers`,
    'insert into hookseal_spans (minute, block) select distinct created_at / 60000, seq / 1024 from hookseal_events',
    `insert into hookseal_finished (event, endpoint, tenant, status, reason, attempts, started_at, finished_at, duration_ms, http_status)
      select event, endpoint, '${TENANT}', ${ifDead("'dead'", "'succeeded'")}, ${ifDead("'exhausted'", 'null')}, 1, at, at + 20, 20,
        ${ifDead('500', '204')} from ${deliveries} where not (${isPending})`,
    `insert into hookseal_queue (event, endpoint, due_at, queued_at, size, attempts, tries)
      select event, endpoint, ${now + DAY_MS} + event, at, 450, 1, 1 from ${deliveries} where ${isPending}`,
    `insert into hookseal_attempts (event, endpoint, number, started_at, duration_ms, http_status)
      select event, endpoint, 1, queued_at, 20, 500 from hookseal_queue`,
    `update hookseal_endpoints set failures = 3, faults = 3, outage = 1, failing_since = ${now - DAY_MS}
      where seq <= ${ENDPOINTS} and seq % 4 = 1`,
    ...[TENANT, ''].map(
      (tenant) => `${numbers(7 * 1440)}
        insert into hookseal_activity (tenant, minute, succeeded, failed, total_ms, max_ms, backlog)
        select '${tenant}', ${Math.floor(now / 60_000)} - n, 90, 30, 2400, 40, 1000 from numbers`,
    ),
    `${numbers(Math.ceil(EVENTS / 5))} insert into hookseal_audit (id, at, tenant, actor, action, target)
      select 'aud_' || n, ${sentAt}, '${TENANT}', '{"kind":"admin","id":null,"label":null}', 'delivery.replay', 'dlv_' || n from numbers`,
    `${numbers(10)} insert into hookseal_replays (id, tenant, total, created_at, last_due_at)
      select 'rpl_${'0'.repeat(22)}' || (1000000000 + n), '${TENANT}', ${Math.ceil(EVENTS / 10)}, ${sentAt}, ${sentAt} from numbers`,
    `update hookseal_finished set replay = 1 + event / ${Math.ceil(EVENTS / 10)} where endpoint % 4 = 3 and event < ${EVENTS / 5}`,
  ];
}

async function runSql(location: string): Promise<void> {
  const isPostgres = location.startsWith('postgres:');
  const script = statements(isPostgres, Date.now()).join(';\n');
  if (isPostgres) {
    const client = new pg.Client(location);
    await client.connect();
    await client.query(`set search_path = hookseal, public; set jit = off; ${script}`).finally(() => client.end());
    return;
  }
  const db = new Sqlite(location).unsafeMode();
  db.exec(
    `pragma journal_mode = off; pragma cache_size = -400000; begin; ${script}; commit; pragma journal_mode = wal`,
  );
  db.close();
}

/** Nothing is started here, so the URLs are never dialled. */
export async function buildTemplate(engine: Engine): Promise<void> {
  await sharePostgres();
  const database = await engine({ name: TEMPLATE });
  const sender = senderOn(database.location);
  const url = 'http://127.0.0.1:9';
  for (const n of upTo(ENDPOINTS)) {
    await sender.endpoints.create({ tenant: TENANT, url: `${url}/${n}`, events: [`order.kind${Math.floor(n / 4)}`] });
  }
  await inParallel(upTo(OTHER_TENANTS), 8, (n) => sender.endpoints.create({ tenant: `other-${n}`, url }));
  await sender.close();
  await runSql(database.location);
  await database.seal();
}

import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { all, type Database, type Lock, one, type Program, type Sql } from '../database.js';

// On PostgreSQL, a caller's transaction that creates an endpoint holds its tenant's lock until it ends. Our own writes hold
// a lock that every tenant shares, so they never wait for a tenant's: they roll back, and try again.

const MAX_WAIT_MS = 5000;
const MAX_REST_MS = 200;

class TenantBusy extends SenderError {
  constructor() {
    super(
      'conflict',
      'A transaction that creates an endpoint for this tenant is still open. Try again when it has ended.',
    );
  }
}

/** The key of the advisory lock. SQLite has none, and needs none, since it has one writer at a time. */
function keyOf(sql: Sql, tenant: string) {
  // The statement's text shows the dialect, and names the schema.
  const text = sql.selectFrom('hookseal_tenants').select('name').where('name', '=', tenant).compile().sql;
  if (!text.endsWith('$1')) return undefined;
  return raw.raw(`${BigInt(`0x${createHash('sha256').update(`${text} ${tenant}`).digest('hex').slice(0, 15)}`)}`);
}

export function* tryLockTenant(sql: Sql, tenant: string): Program<boolean> {
  const key = keyOf(sql, tenant);
  if (!key) return true;
  return (yield* one(sql.selectNoFrom(raw<boolean>`pg_try_advisory_xact_lock(${key})`.as('got')))).got;
}

/** Call it before any change to a tenant's endpoints, in a program that `writeEndpoints()` runs. */
export function* lockTenant(sql: Sql, tenant: string): Program<void> {
  if (!(yield* tryLockTenant(sql, tenant))) throw new TenantBusy();
}

/** Only for a caller's transaction, which holds no lock that other tenants need. */
export function* waitForTenant(sql: Sql, tenant: string): Program<void> {
  const key = keyOf(sql, tenant);
  if (key) yield* all(sql.selectNoFrom(raw`cast(pg_advisory_xact_lock(${key}) as text)`.as('got')));
}

/** As `database.write()`, but waits a while for a caller's transaction that holds the tenant's lock. */
export async function writeEndpoints<Result>(database: Database, program: (sql: Sql) => Program<Result>, lock?: Lock) {
  const giveUpAt = performance.now() + MAX_WAIT_MS;
  for (let restMs = 5; ; restMs = Math.min(restMs * 2, MAX_REST_MS)) {
    try {
      return await database.write(program, lock);
    } catch (error) {
      if (!(error instanceof TenantBusy) || performance.now() > giveUpAt) throw error;
    }
    await sleep(restMs);
  }
}

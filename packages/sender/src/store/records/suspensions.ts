import { sql as raw } from 'kysely';
import { storedSuspension } from '../../policy/holds.js';
import { all, first, type Program, type Sql } from '../database.js';
import { changeRoutes, FRESH_HEALTH } from './endpoints.js';
import { notingTenant, requireUsableName } from './first-use.js';
import { lockTenant } from './tenant-lock.js';

export function* tenantSuspension(sql: Sql, tenant: string): Program<string | null> {
  const row = yield* first(sql.selectFrom('hookseal_suspensions').select('suspension').where('tenant', '=', tenant));
  return row?.suspension ?? null;
}

/**
 * Suspends a tenant or, with a null reason, lifts that. It does for all the tenant's endpoints what `statusUnder()` does for
 * one, and gives those whose status has changed.
 */
export function* setTenantSuspension(sql: Sql, tenant: string, reason: string | null, now: number) {
  yield* lockTenant(sql, tenant);
  const earlier = yield* tenantSuspension(sql, tenant);
  const suspension = reason === null ? null : storedSuspension(earlier, reason, now);
  // The endpoints are checked too, because one that was created while its tenant was being erased outlives the tenant's
  // record.
  const copies = sql.selectFrom('hookseal_endpoints').select('id').where('tenant', '=', tenant);
  const hasCopy = yield* first(copies.where('tenant_suspension', 'is not', null).limit(1));
  if (!suspension && !earlier && !hasCopy) return { suspension, moved: [] };
  yield* all(sql.deleteFrom('hookseal_suspensions').where('tenant', '=', tenant));
  if (suspension) yield* all(sql.insertInto('hookseal_suspensions').values({ tenant, suspension }));

  const live = sql.updateTable('hookseal_endpoints').where('tenant', '=', tenant).where('status', '<>', 'deleted');
  yield* all(live.set({ tenant_suspension: suspension, revision: raw`revision + 1`, updated_at: now }));
  const moving = suspension
    ? live.where('status', '=', 'active').set({ status: 'paused', is_held: 1 })
    : live
        .where('is_held', '=', 1)
        .where('suspension', 'is', null)
        .where(raw`coalesce(verification, '')`, '<>', 'pending')
        .set({ status: 'active', is_held: 0, ...FRESH_HEALTH });
  const moved = yield* all(moving.returning('seq'));
  yield* requireUsableName(sql, tenant);
  yield* all(notingTenant(sql, tenant, now));
  yield* changeRoutes(sql, tenant);
  return { suspension, moved: moved.map(({ seq }) => seq) };
}

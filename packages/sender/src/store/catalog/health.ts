import type { DisabledReason, EndpointHealth } from '../../model/endpoint.js';
import type { Settings } from '../../model/options.js';
import type { SenderEvents } from '../../model/signals.js';
import { hasFailedTooLong, nextHealth } from '../../policy/breaker.js';
import { all, type Program, type Sql } from '../database.js';
import { setStatus } from './endpoints.js';

export interface Verdict {
  /** The endpoint's version when the attempt began. */
  version: number;
  succeeded: boolean;
  gone: boolean;
}

/** Feeds attempts to their endpoints' breakers, and returns the endpoints that this disabled. */
export function* recordVerdicts(
  sql: Sql,
  verdicts: Map<number, Verdict[]>,
  breaker: Settings['breaker'],
  now: number,
): Program<SenderEvents['endpointDisabled'][]> {
  const disabled: SenderEvents['endpointDisabled'][] = [];
  const rows = yield* all(
    sql
      .selectFrom('hookseal_endpoints')
      .selectAll()
      .where('seq', 'in', [...verdicts.keys()])
      .where('status', 'in', ['active', 'paused']),
  );
  for (const row of rows) {
    // An answer from before the endpoint was changed, perhaps to mend it, says nothing about it now.
    const current = verdicts.get(row.seq)?.filter(({ version }) => version === row.version) ?? [];
    if (current.length === 0) continue;
    const health = current.reduce<EndpointHealth>(
      (before, { succeeded }) => nextHealth(before, succeeded, breaker, now),
      { failures: row.failures, failingSince: row.failing_since, openUntil: row.open_until },
    );
    yield* all(
      sql
        .updateTable('hookseal_endpoints')
        .set({ failures: health.failures, failing_since: health.failingSince, open_until: health.openUntil })
        .where('seq', '=', row.seq),
    );

    let reason: DisabledReason;
    if (current.some(({ gone }) => gone)) reason = 'gone';
    else if (hasFailedTooLong(health, breaker, now)) reason = 'failing';
    else continue;
    yield* setStatus(sql, row, 'disabled', now, reason);
    disabled.push({ tenant: row.tenant, endpointId: row.id, reason });
  }
  return disabled;
}

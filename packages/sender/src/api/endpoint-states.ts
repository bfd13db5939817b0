import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { EndpointStatus } from '../model/endpoint.js';
import type { Reference } from '../model/fields.js';
import { requireUnsuspended, wantedStatus } from '../policy/holds.js';
import {
  type EndpointRow,
  findEndpoint,
  findLiveEndpoint,
  isSubscribed,
  setStatus,
} from '../store/records/endpoints.js';
import { retireKeys } from '../store/records/keys.js';
import { requireOpenRecord } from '../store/records/open-record.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';
import { withdrawSome } from '../store/withdraw-some.js';
import { recoverEndpoint } from './recovery.js';

/**
 * Withdrawing stops after a batch smaller than this, since whatever is still queued then arrived during that batch.
 * Otherwise a busy tenant would keep the call going for ever.
 */
const NEARLY_EMPTY = 100;

/** With a `recordId`, the endpoint is changed only while the tenant's record with that id is open. */
type Named = Reference & { recordId?: string | undefined };

/** Pauses, resumes, disables or deletes an endpoint; but with `onlyFrom`, only if it has that status. */
export async function moveEndpoint(
  context: Context,
  { recordId, ...reference }: Named,
  status: EndpointStatus,
  onlyFrom?: EndpointStatus,
): Promise<{ row: EndpointRow; changed: boolean }> {
  const { store, settings, signals, link } = context;
  const find = status === 'deleted' ? findEndpoint : findLiveEndpoint;
  if (isSubscribed(status)) {
    // If no process has been delivering, the events that a disabled endpoint missed are still in its queue. They are
    // withdrawn first, or they would go out without a recovery.
    const row = await store.database.read((sql) => find(sql, reference));
    if (row.status === 'disabled') await withdrawAll(context, row.seq);
  }
  const { before, row, retired } = await writeEndpoints(store.database, function* (sql) {
    yield* requireOpenRecord(sql, recordId);
    const now = settings.now();
    const before = yield* find(sql, reference);
    if (status === 'active' && !onlyFrom) requireUnsuspended(before);
    const from = wantedStatus(before);
    const stays = (from === status && status !== 'active') || from !== (onlyFrom ?? from);
    const row = stays ? before : yield* setStatus(sql, before, status, now);
    return { before, row, retired: status === 'deleted' ? yield* retireKeys(sql, row.seq, now) : [] };
  });
  link.changed(row.seq);
  const notice = { tenant: row.tenant, endpointId: row.id };
  for (const { id, state } of retired) signals.emit('keyChanged', { ...notice, keyId: id, state });
  if (status === 'disabled' && before.status !== status)
    signals.emit('endpointDisabled', { ...notice, reason: 'manual' });
  if (!isSubscribed(status)) await withdrawAll(context, row.seq);
  // Resuming an active endpoint changes it if that closes its breaker, or ends a rest.
  const wasHeldBack = before.failing_since !== null || (before.rest_until ?? 0) > settings.now();
  return { row, changed: row !== before && (wantedStatus(before) !== status || wasHeldBack) };
}

/**
 * Resumes an endpoint and recovers its missed events. It is paused while those are queued, so that no new event
 * overtakes an older one with the same ordering key.
 */
export async function resumeAndRecover(context: Context, named: Named, perSecond: number) {
  const found = await context.store.database.read((sql) => findLiveEndpoint(sql, named));
  requireUnsuspended(found);
  const reference = { tenant: found.tenant, id: found.id, recordId: named.recordId };
  const { row: paused } = await moveEndpoint(context, reference, 'paused');
  const recovery = await recoverEndpoint(context, paused, perSecond, named.recordId);
  return { row: (await moveEndpoint(context, reference, 'active', 'paused')).row, recovery };
}

async function withdrawAll(context: Context, endpoint: number): Promise<void> {
  const holding = () => context.link.dispatcher?.holding(endpoint) ?? { process: undefined, events: [] };
  while ((await withdrawSome(context.store.database, context, endpoint, holding())) >= NEARLY_EMPTY) await nextTurn();
}

import type { Context } from '../context.js';
import type { Delivery, PayloadPreview, Waiting } from '../model/delivery.js';
import { STORED_AS } from '../model/features.js';
import { deliveryId } from '../model/ids.js';
import type { Message } from '../model/job.js';
import { previewOf } from '../model/payload-text.js';
import { restsUntil } from '../policy/breaker.js';
import { waitingOf } from '../policy/waiting.js';
import { type Doing, isDelivering, listProcesses } from '../store/ownership.js';
import { type DeliveryRow, endpointsOf, keyOf, toDelivery } from '../store/records/deliveries.js';
import { type EndpointRow, toEndpoint } from '../store/records/endpoints.js';
import { queuedWithHeads } from '../store/records/waiting.js';

/** These limit how much one page reads. Each body is read whole, because an encrypted body cannot be decrypted in part. */
const PREVIEWED_BYTES = { each: 64 * 1024, all: 2 * 1024 * 1024 };

/** Deliveries as callers see them: each pending one with why it waits. */
export async function viewDeliveries(context: Context, rows: DeliveryRow[], withPreview = false): Promise<Delivery[]> {
  const pending = rows.filter(({ status }) => status === 'pending');
  const waits = pending.length > 0 ? await readWaits(context, pending) : undefined;
  const messages = withPreview ? await readSmallBodies(context, rows) : undefined;
  return rows.map((row) => ({
    ...toDelivery(row),
    waiting: waits?.get(keyOf(row)) ?? null,
    ...(messages && { preview: toPreview(row, messages.get(row.event)) }),
  }));
}

async function readWaits({ store: { database }, settings }: Context, rows: DeliveryRow[]) {
  const workers = (await listProcesses(database)).filter(isDelivering);
  const [queued, endpoints] = await database.read(function* (sql) {
    return [yield* queuedWithHeads(sql, rows), yield* endpointsOf(sql, rows)] as const;
  });
  const doings = workers.flatMap(({ doing, ended }): Doing[] => (doing && !ended ? [JSON.parse(doing)] : []));
  const sending = new Set(doings.flatMap((doing) => doing.sending.map(String)));
  const permits = new Map(doings.flatMap((doing) => doing.limited));
  const now = settings.now();
  // If a delivery has left the queue since its row was read, it was being sent at the time of that read.
  const onItsWay: Waiting = { reason: 'sending', until: null, blockedBy: null, isInferred: true };
  const waits = new Map(rows.map((row) => [keyOf(row), onItsWay]));
  for (const row of queued) {
    const stored = endpoints.find(({ seq }) => seq === row.endpoint) as EndpointRow | undefined;
    if (!stored) continue;
    const rest = (openUntil: number | null, restUntil: number | null) =>
      restsUntil({ openUntil, restUntil }, settings.breaker, now);
    const circumstances = {
      dueAt: row.due_at,
      queuedAt: row.queued_at,
      attempts: row.attempts,
      tries: row.tries,
      replay: row.replay,
      reason: row.reason === 'missed' ? null : row.reason,
      endpoint: toEndpoint(stored, now),
      isSuspended: Boolean(stored.suspension ?? stored.tenant_suspension),
      isChallenged: stored.verification === 'pending',
      openUntil: stored.open_until && rest(stored.open_until, null),
      restUntil: rest(null, stored.rest_until),
      blockedBy: row.head_id && deliveryId(row.head_id, row.endpoint),
      isSending: sending.has(String([row.event, row.endpoint, row.attempts])),
      permitAt: permits.get(row.endpoint),
      hasWorker: workers.length > 0,
    };
    waits.set(keyOf(row), waitingOf(circumstances, now));
  }
  return waits;
}

async function readSmallBodies({ store }: Context, rows: DeliveryRow[]): Promise<Map<number, Message>> {
  const events = new Set<number>();
  let bytes = 0;
  for (const { event, size } of rows) {
    if (events.has(event) || size > PREVIEWED_BYTES.each || bytes + size > PREVIEWED_BYTES.all) continue;
    events.add(event);
    bytes += size;
  }
  return events.size > 0 ? store.queue.messages([...events], true) : new Map();
}

function toPreview({ stored_as }: DeliveryRow, message: Message | undefined): PayloadPreview {
  if ((message?.storedAs ?? stored_as) === STORED_AS.erased) return { kind: 'erased', text: null };
  if (!message) return { kind: 'large', text: null };
  if (message.storedAs === STORED_AS.sealed) return { kind: 'locked', text: null };
  const text = previewOf(message.body);
  return { kind: text === null ? 'binary' : 'text', text };
}

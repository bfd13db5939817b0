import { sql as raw } from 'kysely';
import type { Context } from '../context.js';
import { STORED_AS } from '../model/features.js';
import { all, first, numberList, type Program, type Sql } from '../store/database.js';
import { eraseSomeAnswers } from '../store/records/answers.js';
import { endQueued } from '../store/records/cancel.js';
import { type DeliveryRow, hasKey, QUEUED_STATUS, selectDeliveries, toDelivery } from '../store/records/deliveries.js';
import { expandFanOut } from '../store/records/fan-outs.js';
import { ownersOf, type Step } from './steps.js';

const DELIVERIES_PER_STEP = 250;
const EXCERPTS_PER_STEP = 1000;

type Reason = 'payload_erased' | 'payload_expired';

export interface Erasable {
  seq: number;
  tenant: string;
  created_at: number;
}

/**
 * Erases the content of a few events, and ends their pending deliveries. The body goes last, in a commit that finds
 * nothing else left. So an event that is marked as erased has no delivery to send and no excerpt, whatever crashes.
 */
export async function eraseContent(context: Context, step: Step, events: Erasable[], reason: Reason) {
  const { settings, signals, link } = context;
  const numbers = events.map(({ seq }) => seq);
  const result = { ended: 0, owners: new Set<number>() };

  async function finishSteps(mayMark: boolean): Promise<void> {
    for (let isDone = false; !isDone; ) {
      const now = settings.now();
      const some = await step((sql) => eraseSome(sql, numbers, reason, now, mayMark));
      for (const endpoint of new Set(some.ended.map((row) => row.endpoint))) link.changed(endpoint);
      for (const owner of some.owners) result.owners.add(owner);
      for (const { id, isTest, createdAt, ...delivery } of some.ended.map(toDelivery)) {
        const { tenant, eventId, eventType, endpointId, attemptCount } = delivery;
        const notice = { deliveryId: id, tenant, eventId, eventType, endpointId, attemptCount, reason };
        if (!isTest) signals.emit('deadLettered', { ...notice, ageSeconds: (now - createdAt.getTime()) / 1000 });
      }
      result.ended += some.ended.length;
      isDone = some.isDone;
    }
  }

  // A delivery can be ended only once it exists, so the events' fan-outs are expanded first. Fan-outs are expanded in
  // order, so the tenant's earlier ones are too.
  for (const { tenant, last } of await context.store.chores.read((sql) => fanOutsOf(sql, events))) {
    for (;;) {
      const hints = await step((sql) => expandUpTo(sql, tenant, last), 'fan-out');
      if (!hints) break;
      await finishSteps(false);
      link.wake(hints);
    }
  }
  await finishSteps(true);
  return result;
}

/** For each tenant, the last fan-out that may hold one of these events. */
function fanOutsOf(sql: Sql, events: Erasable[]) {
  return all(
    sql
      .selectFrom('hookseal_fan_outs')
      .select(({ fn }) => ['tenant', fn.max<number>('seq').as('last')])
      .where('tenant', 'in', [...new Set(events.map(({ tenant }) => tenant))])
      .where('created_at', '<=', Math.max(...events.map(({ created_at }) => created_at)))
      .groupBy('tenant'),
  );
}

function* expandUpTo(sql: Sql, tenant: string, last: number) {
  const waiting = sql.selectFrom('hookseal_fan_outs').select('seq').where('tenant', '=', tenant);
  return (yield* first(waiting.where('seq', '<=', last).limit(1))) && (yield* expandFanOut(sql, tenant));
}

function* eraseSome(sql: Sql, events: number[], reason: Reason, now: number, mayMark: boolean) {
  // Only pending deliveries are ended. An event that a disabled endpoint missed is not one, and a recovery skips erased
  // events anyway.
  const pending = yield* all(
    selectDeliveries(sql, 'hookseal_queue')
      .where(raw<boolean>`d.event in ${numberList(events)} and ${QUEUED_STATUS} = 'pending'`)
      .limit(DELIVERIES_PER_STEP),
  );
  const removed = yield* endQueued(sql, pending, { status: 'dead', reason, now });
  const ended: DeliveryRow[] =
    removed.length === 0 ? [] : yield* all(selectDeliveries(sql, 'hookseal_finished').where(hasKey(removed)));
  const owners = yield* ownersOf(sql, [...new Set(removed.map(({ endpoint }) => endpoint))]);
  const isDone = pending.length < DELIVERIES_PER_STEP && (!mayMark || (yield* eraseTexts(sql, events)));
  return { ended, owners, isDone };
}

/** Returns whether it got to the end. */
function* eraseTexts(sql: Sql, events: number[]): Program<boolean> {
  for (const [table, key] of [
    ['hookseal_finished', raw`event, endpoint`],
    ['hookseal_attempts', raw`event, endpoint, number`],
  ] as const) {
    const some = raw`select ${key} from ${sql.selectFrom(table).selectAll().as('logged')}
      where event in ${numberList(events)} and excerpt is not null limit ${raw.lit(EXCERPTS_PER_STEP)}`;
    const cleared = sql.updateTable(table).set({ excerpt: null }).where(raw<boolean>`(${key}) in (${some})`);
    if ((yield* all(cleared.returning('event'))).length === EXCERPTS_PER_STEP) return false;
  }
  if (yield* eraseSomeAnswers(sql, events)) return false;
  yield* all(
    sql
      .updateTable('hookseal_events')
      .set({ body: Buffer.alloc(0), fingerprint: null, stored_as: STORED_AS.erased })
      .where('seq', 'in', numberList(events)),
  );
  return true;
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../../context.js';
import { stepsOn } from '../../erasure/steps.js';
import { openExcerpt } from '../../keys/payloads.js';
import type { Attempt } from '../../model/attempt.js';
import { notFound } from '../../model/errors.js';
import { deliveryId } from '../../model/ids.js';
import type { Page, Position } from '../../model/page.js';
import { toAttempt } from '../../store/attempt-row.js';
import {
  type AttemptFilter,
  eraseExcerpt,
  type FoundAttempt,
  findAttempts,
} from '../../store/records/attempt-search.js';
import { findDelivery } from '../../store/records/deliveries.js';
import { toCursor } from '../../store/records/event-search.js';
import { type DeliveryFilter, searchWithin } from '../../store/records/search.js';
import { fitting, PAGE_BOUNDS, type Paging, type Parties, positionOf, withParties } from './views.js';

const DELIVERIES_PER_READ = 250;

export interface AttemptView extends Attempt, Parties {
  /** Made of its delivery's id and its number, so it never changes. */
  id: string;
  succeeded: boolean;
  /** Someone asked for it with a replay. */
  isManual: boolean;
}

export type AttemptSearch = Pick<DeliveryFilter, 'tenant' | 'endpointId' | 'eventId' | 'types' | 'channel' | 'tag'> &
  Pick<AttemptFilter, 'succeeded' | 'httpStatus' | 'since' | 'until'> &
  Paging;

export interface AttemptReference {
  tenant: string;
  eventId: string;
  id: string;
}

/** By event from the newest, then by endpoint, and then from the latest attempt. That order never changes. */
export async function searchAttempts(context: Context, search: AttemptSearch): Promise<Page<AttemptView>> {
  const { database } = context.store;
  const { cursor, limit, withContent, succeeded, httpStatus, since, ...wanted } = search;
  const [event, endpoint = 0, number = 0] = positionOf<[number, number, number]>(cursor, 3) ?? [];
  const before = event === undefined ? undefined : { event, endpoint, number };
  // An attempt always comes after its event, so `until` can limit the events too. `since` cannot, because an old event
  // may have been replayed.
  const filter = { succeeded, httpStatus, since, until: wanted.until, before };
  const found: (FoundAttempt & { size: number })[] = [];
  let next: Position | undefined = before && [before.event, before.endpoint + 1];
  let steps = PAGE_BOUNDS.steps;
  do {
    await nextTurn();
    const page = { cursor: next, limit: DELIVERIES_PER_READ };
    const some = await searchWithin(steps, database, { ...wanted, wasAttempted: true }, page, 'desc');
    const sizes = new Map(some.rows.map((row) => [row.event, row.size]));
    const rows =
      sizes.size === 0
        ? []
        : await database.read((sql) => findAttempts(sql, some.rows, filter, limit + 1 - found.length));
    found.push(...rows.map((row) => ({ ...row, size: sizes.get(row.event) ?? 0 })));
    [next, steps] = [some.next, steps - some.steps];
  } while (next && steps > 0 && found.length <= limit);

  const shown = fitting(found.slice(0, limit), ({ size }) => (withContent ? size : 0));
  const last = shown.length < found.length ? shown.at(-1) : undefined;
  const position = last ? [last.event, last.endpoint, last.number] : next && [...next, 0];
  return { items: await viewAttempts(context, shown, withContent), nextCursor: position ? toCursor(position) : null };
}

async function viewAttempts(context: Context, rows: FoundAttempt[], withContent?: boolean): Promise<AttemptView[]> {
  return (await withParties(context, rows, withContent)).map(({ row, message, endpoint }) => ({
    ...toAttempt(row.number, { ...row, excerpt: row.excerpt && openExcerpt(context.keyring, row.excerpt, row) }),
    id: `${deliveryId(message.id, row.endpoint).replace('dlv', 'atmpt')}_${row.number}`,
    succeeded: row.succeeded === 1,
    isManual: row.is_manual === 1,
    message,
    endpoint,
  }));
}

async function findAttempt({ store }: Context, { tenant, eventId, id }: AttemptReference): Promise<FoundAttempt> {
  const [, event, endpoint, number] = /^atmpt_(\w+)_(\d+)_(\d{1,9})$/.exec(id.toLowerCase()) ?? [];
  if (`msg_${event}` !== eventId) throw notFound('attempt');
  const [row] = await store.database.read(function* (sql) {
    const delivery = yield* findDelivery(sql, { tenant, id: deliveryId(eventId, Number(endpoint)) });
    return yield* findAttempts(sql, [delivery], { number: Number(number) }, 1);
  });
  if (!row) throw notFound('attempt');
  return row;
}

export async function getAttempt(context: Context, reference: AttemptReference): Promise<AttemptView> {
  const [view] = await viewAttempts(context, [await findAttempt(context, reference)]);
  if (!view) throw notFound('attempt');
  return view;
}

export async function eraseResponse(context: Context, reference: AttemptReference): Promise<void> {
  const row = await findAttempt(context, reference);
  await stepsOn(context, context.store.database)((sql) => eraseExcerpt(sql, row));
}

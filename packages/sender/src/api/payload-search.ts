import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Context } from '../context.js';
import type { EventSummary } from '../model/delivery.js';
import { STORED_AS } from '../model/features.js';
import { moment } from '../model/fields.js';
import type { Message } from '../model/job.js';
import { type Page, pageFields } from '../model/page.js';
import { searchText } from '../model/pasted.js';
import { type Excerpt, previewOf, textFinder } from '../model/payload-text.js';
import { toCursor } from '../store/records/event-search.js';
import { type EventRow, eventsBetween, newestEvents, toEventSummary } from '../store/records/events.js';
import { hasOneScope, scopeFields } from './search-scope.js';

/** One search ends at the first of these that it reaches. */
const MOST = { events: 5000, bytes: 16 * 1024 * 1024, ms: 1000 };
/** What is read at once. Other work has its turn in between. */
const STEP = { events: 250, bytes: 256 * 1024 };

export const payloadSearch = z
  .strictObject({ ...scopeFields, text: searchText, since: moment.optional(), until: moment.optional(), ...pageFields })
  .check(hasOneScope);

export interface PayloadMatches extends Page<EventSummary & { excerpt: Excerpt }> {
  /** What this call covered. */
  searched: {
    events: number;
    /** Of those, how many were erased, and how many no master key opens. */
    erased: number;
    unreadable: number;
    /** When the newest and the oldest of them were sent. */
    from: Date | null;
    backTo: Date | null;
  };
}

/** Gives each row with its message, if it still has one, and reads only a step ahead. */
async function* withMessages({ store }: Context, rows: EventRow[]): AsyncGenerator<[EventRow, Message | undefined]> {
  for (let at = 0; at < rows.length; await nextTurn()) {
    let bytes = 0;
    const over = rows.slice(at).findIndex(({ size }) => {
      bytes += size;
      return bytes > STEP.bytes;
    });
    const step = rows.slice(at, over < 0 ? undefined : at + Math.max(over, 1));
    const events = step.map(({ seq }) => seq);
    const messages = await store.queue.messages(events, true);
    for (const row of step) yield [row, messages.get(row.seq)];
    at += step.length;
  }
}

/** By row number. There is none for a body that is erased, unreadable, not text, or larger than a step. */
export async function previewsOf(context: Context, rows: EventRow[]): Promise<Map<number, string | null>> {
  const previews = new Map<number, string | null>();
  const small = rows.filter(({ size }) => size <= STEP.bytes);
  for await (const [{ seq }, message] of withMessages(context, small)) {
    if (message?.storedAs === STORED_AS.plain) previews.set(seq, previewOf(message.body));
  }
  return previews;
}

/** Bodies may be encrypted, so they are searched here, and not by the database. */
export async function searchPayloads(
  context: Context,
  { tenant, text, since, until, cursor, limit }: z.output<typeof payloadSearch>,
): Promise<PayloadMatches> {
  const { database } = context.store;
  const deadline = performance.now() + MOST.ms;
  const find = textFinder(text);
  const items: PayloadMatches['items'] = [];
  const searched: PayloadMatches['searched'] = { events: 0, erased: 0, unreadable: 0, from: null, backTo: null };
  const spent = { events: 0, bytes: 0 };
  const isSpent = () =>
    items.length >= limit ||
    spent.events >= MOST.events ||
    spent.bytes >= MOST.bytes ||
    (spent.events > 0 && performance.now() >= deadline);

  async function examine(row: EventRow, message: Message | undefined) {
    searched.events++;
    searched.backTo = new Date(row.created_at);
    searched.from ??= searched.backTo;
    if (!message || message.storedAs === STORED_AS.erased) searched.erased++;
    else if (message.storedAs === STORED_AS.sealed) searched.unreadable++;
    else {
      const excerpt = await find(message.body);
      if (excerpt) items.push({ ...toEventSummary(row), excerpt });
    }
  }

  const [from, latest] = await database.read((sql) => eventsBetween(sql, since, until));
  let to = Math.min(latest, (cursor?.[0] ?? Number.POSITIVE_INFINITY) - 1);
  while (to >= from) {
    const rows = await database.read((sql) => newestEvents(sql, tenant, [from, to], STEP.events));
    for await (const [row, message] of withMessages(context, rows)) {
      if (isSpent()) return { items, searched, nextCursor: toCursor([row.seq + 1, 0]) };
      spent.events++;
      spent.bytes += row.size;
      const isInRange = row.created_at >= (since ?? row.created_at) && (until === undefined || row.created_at < until);
      if (isInRange) await examine(row, message);
    }
    to = (rows[STEP.events - 1]?.seq ?? from) - 1;
  }
  return { items, searched, nextCursor: null };
}

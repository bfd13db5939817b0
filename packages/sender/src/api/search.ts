import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { Context } from '../context.js';
import type { EventSummary } from '../model/delivery.js';
import { STORED_AS } from '../model/features.js';
import { type Moment, moment, name } from '../model/fields.js';
import type { Message } from '../model/job.js';
import { type Page, type PageInput, pageFields } from '../model/page.js';
import type { Describes } from '../model/parse.js';
import { searchText, unwrap } from '../model/pasted.js';
import { type Excerpt, previewOf, textFinder } from '../model/payload-text.js';
import type { Database } from '../store/database.js';
import { toCursor } from '../store/records/event-search.js';
import { type EventRow, eventsBetween, newestEvents, toEventSummary } from '../store/records/events.js';
import { recordFirstUses } from '../store/records/first-use.js';
import {
  MATCH_KINDS,
  type Match,
  matchesOfId,
  matchesOfName,
  tenantsNamed,
  tenantsUsing,
} from '../store/records/look-up.js';
import { listTenants } from '../store/records/tenants.js';

/** A search stops as soon as it reaches any one of these limits. */
const MOST = { events: 5000, bytes: 16 * 1024 * 1024, ms: 1000 };
/** How much a search reads at once. Other work gets a turn between reads. */
const STEP = { events: 250, bytes: 256 * 1024 };

/** A search of all tenants needs `allTenants: true`, so that a `tenant` that is undefined by mistake shows nobody's data. */
const scopeFields = { tenant: name.optional(), allTenants: z.literal(true).optional() };

const hasOneScope = z.refine<{ tenant?: string; allTenants?: true }>(
  ({ tenant, allTenants }) => (tenant === undefined) !== (allTenants === undefined),
  'takes either tenant or allTenants: true',
);

export const payloadSearch = z
  .strictObject({ ...scopeFields, text: searchText, since: moment.optional(), until: moment.optional(), ...pageFields })
  .check(hasOneScope);

/** Give one of the two. */
export interface SearchScope {
  tenant?: string | undefined;
  /** For the operator: searches every tenant. */
  allTenants?: true | undefined;
}

export interface SearchEventsInput extends SearchScope, PageInput {
  /** What to find in payloads, in up to 300 characters. */
  text: string;
  /** Leaves out events that were sent before this time. */
  since?: Moment | undefined;
  /** Leaves out events that were sent from this time on. */
  until?: Moment | undefined;
}

true satisfies Describes<SearchEventsInput, typeof payloadSearch>;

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

const MAX_MATCHES = 25;
const TENANTS = { perStep: 500, most: 50_000 };

export const lookUpInput = z
  .strictObject({
    ...scopeFields,
    text: searchText,
    kinds: z.array(z.enum(MATCH_KINDS)).readonly().default(MATCH_KINDS),
  })
  .check(hasOneScope);

export interface LookUpInput extends SearchScope {
  /** An id, uid, tag, idempotency key or ordering key, as it was pasted. */
  text: string;
  /** What to look for. Default: every kind. */
  kinds?: readonly Match['kind'][] | undefined;
}

true satisfies Describes<LookUpInput, typeof lookUpInput>;

export interface Matches {
  /** Up to 25. */
  items: Match[];
  hasMore: boolean;
  /** Keys, tags and uids are looked for in the first 50,000 tenants. True if there are more. */
  skippedTenants: boolean;
}

export async function lookUp(
  database: Database,
  { tenant, text, kinds }: z.output<typeof lookUpInput>,
): Promise<Matches> {
  // The text is also looked up as it was pasted, since a key may really contain quotes.
  const texts = [...new Set([text, unwrap(text)])];
  const limit = MAX_MATCHES + 1;
  const found = new Map<string, Match>();
  let skippedTenants = false;

  function add(matches: Match[]) {
    for (const match of matches) {
      const key = `${match.kind} ${match.id}`;
      const mayBeSeen = kinds.includes(match.kind) && match.tenant === (tenant ?? match.tenant);
      if (mayBeSeen && !found.has(key)) found.set(key, match);
    }
  }
  async function addNamesIn(owner: string) {
    for (const each of texts) add(await database.read((sql) => matchesOfName(sql, owner, each, limit)));
  }
  async function addNamesEverywhere() {
    for (let [after, passed] = [0, 0]; found.size < limit; passed += TENANTS.perStep, await nextTurn()) {
      const rows = await database.read((sql) => tenantsUsing(sql, texts, after, TENANTS.perStep));
      skippedTenants = passed >= TENANTS.most && rows.length > 0;
      if (skippedTenants) return;
      for (const row of rows) {
        if (row.used === null || found.size >= limit) continue;
        await addNamesIn(row.tenant);
        await nextTurn();
      }
      const last = rows[TENANTS.perStep - 1];
      if (!last) return;
      after = last.seq;
    }
  }

  add(await database.read((sql) => matchesOfId(sql, unwrap(text).toLowerCase())));
  if (tenant !== undefined) await addNamesIn(tenant);
  else {
    await recordFirstUses(database);
    for (const each of texts) add(await database.read((sql) => tenantsNamed(sql, each, limit)));
    await addNamesEverywhere();
    const { items } = await database.read((sql) => listTenants(sql, { prefix: '', search: unwrap(text), limit }));
    const similar = items.map(({ tenant: id, name: title, createdAt }) => ({ tenant: id, id, title, createdAt }));
    add(similar.map((each) => ({ ...each, kind: 'tenant', matchedBy: 'partOfName' })));
  }
  return { items: [...found.values()].slice(0, MAX_MATCHES), hasMore: found.size > MAX_MATCHES, skippedTenants };
}

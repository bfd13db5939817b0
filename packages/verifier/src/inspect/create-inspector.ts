import { checkOptionNames, requireOption, type Scheme, schemes, WebhookError } from '@hookseal/protocol';
import { announceArrival } from '../inbox/arrivals.js';
import {
  type EventKey,
  type FullInbox,
  type Inbox,
  type InboxRecord,
  RECORD_STATES,
  type RecordFilter,
  type RecordState,
} from '../inbox/contract.js';
import { errorsIn, type RunError } from '../inbox/run-errors.js';
import { timeLimited, WORKER_CALL_LIMIT_MS } from '../inbox/time-limit.js';
import { positive } from '../receiver/options.js';
import { parseZonedTime } from '../verify/keyring.js';
import { INVALID_JSON, parsePayload } from '../verify/payload.js';
import { keyOf, metaIn } from '../worker/dead-events.js';

export const MAX_COUNT = 100_000;
/** A search for something rare gives a short page after this long, and its cursor goes on from there. */
const SEARCH_MS = 2000;

/** An event that an inbox remembers. */
export interface InboxEvent extends EventKey {
  /** The event's id, where its format has one. */
  readonly id: string | undefined;
  /** The event's type, where its format has one. */
  readonly type: string | undefined;
  /** The state that the event is in now. */
  readonly state: RecordState;
  /** The queue that a stored event waits in. */
  readonly queue: string | undefined;
  /** How many runs have begun. */
  readonly attempts: number;
  /** When the inbox first saw the event. */
  readonly firstSeenAt: Date | undefined;
  /** For a waiting event, when it is due. Undefined while it waits for an earlier one about the same thing. */
  readonly dueAt: Date | undefined;
  /** Its last ten failures, the latest last. An inline event keeps one, and a completed event none. */
  readonly errors: RunError[];
}

/** The request is there only for a stored event that has not completed. */
export interface InboxEventDetail extends InboxEvent {
  /** The headers that were stored with it. */
  readonly headers: Record<string, string | undefined> | undefined;
  /** The bytes that were verified. */
  readonly body: Uint8Array | undefined;
  /** The body as JSON or a form, or undefined if it is neither. */
  readonly payload: unknown;
}

/** Which events to list. Every field that is set must match. */
export interface InboxSearch {
  /** Whose events to find. */
  source?: string | undefined;
  /** The queue that a stored event waits in. */
  queue?: string | undefined;
  /** The state that the event is in now. */
  state?: RecordState | undefined;
  /** The event's exact type. */
  type?: string | undefined;
  /** The event's exact id. */
  id?: string | undefined;
  /** First seen at or after this time: a Date, or a time such as `2030-01-31T00:00:00Z`. */
  since?: Date | string | undefined;
  /** First seen before this time. */
  until?: Date | string | undefined;
  /** Default: 50; at most 1,000. */
  limit?: number | undefined;
  /** The `nextCursor` of the page before. */
  cursor?: string | null | undefined;
}

/** What `createInspector()` returns. */
export interface Inspector {
  /** How many events are in each state. A count stops at 100,000, and `capped` then says so. */
  counts(filter?: Pick<InboxSearch, 'source' | 'queue'>): Promise<Record<RecordState, number> & { capped: boolean }>;
  /** A page may be short before the end, so go on until `nextCursor` is null. */
  list(search?: InboxSearch): Promise<{ items: InboxEvent[]; nextCursor: string | null }>;
  /** One event in detail, or undefined if the inbox does not have it. */
  get(event: EventKey): Promise<InboxEventDetail | undefined>;
  /** Makes a waiting event due now. False if it is not waiting, or waits for an earlier one about the same thing. */
  retry(event: EventKey): Promise<boolean>;
  /** Gives a dead event a fresh set of attempts. False if it is not dead. */
  rerun(event: EventKey): Promise<boolean>;
  /** Removes a waiting, failed or dead event; a new copy of it would run. False if it is running or completed. */
  discard(event: EventKey): Promise<boolean>;
}

/**
 * Looks into an inbox, and mends it.
 *
 * @example
 * const inspector = createInspector(inbox);
 * for (const event of (await inspector.list({ state: 'dead' })).items) await inspector.rerun(event);
 */
export function createInspector(given: Inbox<unknown>): Inspector {
  requireOption(typeof given?.list === 'function', 'createInspector() takes an inbox that can list its records.');
  const inbox = given as FullInbox<unknown>;
  const ask = <Result>(call: () => Promise<Result>) =>
    timeLimited(call, WORKER_CALL_LIMIT_MS).catch((error) => {
      // Only the store can validate a cursor. Its refusal is passed on as it is, and not as a failure of the database.
      throw error.cause instanceof WebhookError ? error.cause : error;
    });
  const mend = (name: 'hasten' | 'revive' | 'discard') => async (event: EventKey) => {
    const key = keyOf(event);
    const isDone = await ask(() => inbox[name](key));
    if (isDone) announceArrival(inbox);
    return isDone;
  };

  return {
    async counts(filter = {}) {
      checkOptionNames("counts()'s argument", filter, ['source', 'queue']);
      const checked = filterOf(filter);
      const { counts, isCapped } = await ask(() => inbox.count(checked, MAX_COUNT));
      return { ...counts, capped: isCapped };
    },
    async list(search = {}) {
      const names = ['source', 'queue', 'state', 'type', 'id', 'since', 'until', 'limit', 'cursor'];
      checkOptionNames("list()'s argument", search, names);
      const [filter, limit] = [filterOf(search), Math.ceil(positive('limit', search.limit ?? 50, 1000))];
      const items: InboxEvent[] = [];
      let cursor = textOf('cursor', search.cursor ?? undefined, 4096);
      const untilMs = performance.now() + SEARCH_MS;
      do {
        const { records, next } = await ask(() => inbox.list(filter, limit - items.length, cursor));
        items.push(...records.map(eventOf));
        cursor = next;
        // A store that answers at once would otherwise hold the thread for the whole search.
        if (cursor && items.length < limit) await new Promise((resolve) => setTimeout(resolve));
      } while (cursor && items.length < limit && performance.now() < untilMs);
      return { items, nextCursor: cursor ?? null };
    },
    async get(event) {
      const key = keyOf(event);
      const record = await ask(() => inbox.get(key));
      if (!record) return undefined;
      const { body } = record;
      const meta = metaIn(record.meta);
      const formField = (schemes as Record<string, Scheme | undefined>)[meta.scheme ?? '']?.formField;
      const parsed = body && parsePayload(body, () => meta.headers?.['content-type'], formField);
      return { ...eventOf(record), headers: meta.headers, body, payload: parsed === INVALID_JSON ? undefined : parsed };
    },
    retry: mend('hasten'),
    rerun: mend('revive'),
    discard: mend('discard'),
  };
}

function eventOf({ source, identity, id, type, state, queue, attempts, ...record }: InboxRecord): InboxEvent {
  const [firstSeenAt, dueAt] = [record.firstSeenMs, record.dueMs].map((ms) => (ms === undefined ? ms : new Date(ms)));
  return { source, identity, id, type, state, queue, attempts, firstSeenAt, dueAt, errors: errorsIn(record.error) };
}

function filterOf(search: InboxSearch): RecordFilter {
  const [source, queue, type, id] = (['source', 'queue', 'type', 'id'] as const).map((name) =>
    textOf(name, search[name]),
  );
  const state = textOf('state', search.state)?.toLowerCase() as RecordState | undefined;
  requireOption(!state || RECORD_STATES.includes(state), `\`state\` must be one of: ${RECORD_STATES.join(', ')}.`);
  return {
    source,
    queue,
    type,
    id,
    state,
    sinceMs: timeOf('since', search.since),
    untilMs: timeOf('until', search.until),
  };
}

function textOf(name: string, value: unknown, maxLength = 256): string | undefined {
  if (value === undefined) return undefined;
  const text = typeof value === 'string' ? value.trim() : '';
  requireOption(
    text !== '' && text.length <= maxLength && !/[\0\p{Cs}]/u.test(text),
    `\`${name}\` must be text of 1 to ${maxLength} characters.`,
  );
  return text;
}

function timeOf(name: string, value: Date | string | undefined): number | undefined {
  if (value === undefined) return undefined;
  const ms = value instanceof Date ? value.getTime() : parseZonedTime(String(value).trim());
  requireOption(
    !Number.isNaN(ms),
    `\`${name}\` must be a Date, or a time with its zone, such as "2030-01-31T00:00:00Z".`,
  );
  return ms;
}

import type { CallersTransaction } from '@hookseal/protocol';
import type { Context } from '../context.js';
import { admitInStore } from '../limiter/store-limiter.js';
import { closed, hasCode, SenderError } from '../model/errors.js';
import { recordIdIn } from '../model/fields.js';
import { FAN_OUT_HINT, type Hint } from '../model/job.js';
import type { NewEvent } from '../store/queue.js';
import { checkStored, type Naming, placed, type Undecided } from './check-events.js';
import { buildEvent, readEvent } from './event.js';
import { conform, type EventCatalog, type EventInput, type KnownTypes } from './event-catalog.js';
import { type Committed, groupCommit } from './group-commit.js';
import { checkQuota, quotaAsks, takeQuota } from './quota.js';
import { type Published, Router } from './router.js';
import { storedTypesOf } from './stored-types.js';

const MAX_EVENTS_PER_CALL = 10_000;
/**
 * Nothing tells the sender when the caller's transaction commits, so it looks for the events after each of these delays.
 * After that, the poll finds them.
 */
const OUTBOX_WAKES_MS = [3, 15, 60];

export interface SendResult {
  /** The `webhook-id` of every attempt to every endpoint. */
  id: string;
  /** Set if the `idempotencyKey` had been used: nothing new was stored, and `id` is the earlier event's. */
  duplicate?: true;
}

export interface SendOptions {
  /**
   * Your open transaction: the events are stored if and only if it commits. On PostgreSQL, a pg client, or a transaction
   * of Drizzle, Kysely, Knex, Prisma or postgres.js. On SQLite, your better-sqlite3 `Database`, or a Drizzle transaction.
   */
  tx?: CallersTransaction | { readonly inTransaction: boolean } | { run(query: never): unknown; rollback(): never };
}

export interface SendApi<Catalog extends EventCatalog = EventCatalog> {
  /**
   * Queues an event for each of the tenant's endpoints that subscribes to its type. Resolves once that is durable.
   *
   * @example
   * const { id } = await sender.send({ tenant: 'acme', type: 'order.created', data: { total: 4200 } });
   */
  send(event: EventInput<Catalog>, options?: SendOptions): Promise<SendResult>;
  /** Queues up to 10,000 events, all or none. Results come in the same order. */
  sendMany(events: readonly EventInput<Catalog>[], options?: SendOptions): Promise<SendResult[]>;
  /**
   * For a SQLite transaction, which cannot span an await: returns and throws synchronously.
   *
   * @example
   * db.transaction(() => sender.sendSync({ tenant, type: 'order.created', data: insertOrder() }, { tx: db }))();
   */
  sendSync(event: EventInput<Catalog>, options: Required<SendOptions>): SendResult;
}

interface Prepared {
  events: NewEvent[] | Promise<NewEvent[]>;
  /**
   * Checks the events against the stored event types, if those apply. This process's copy of them must be fresh when it
   * is called.
   */
  check: ((events: NewEvent[]) => void) | undefined;
}

const SEND: Naming = { label: () => 'send()' };
const SEND_SYNC: Naming = { label: () => 'sendSync()' };
const SEND_MANY: Naming = { label: (index) => `sendMany(), event ${index}`, isList: true };

/** Resolves once every `send()` so far has its answer. With `closes`, later ones are refused. */
type Flush = (closes: boolean) => Promise<void>;

/** The `tx` of a call's options. One that was passed wrongly must not be ignored: what is stored would outlive its rollback. */
export function transactionIn(options: unknown, refusal: string): unknown {
  if (options === undefined) return undefined;
  const { tx, ...rest } = Object(options);
  if (options?.constructor === Object && Object.keys(rest).length === 0 && tx !== null) return tx;
  throw new SenderError('invalid_input', refusal);
}

export function createSendApi(context: Context, catalog: KnownTypes): SendApi & { flush: Flush } {
  const { store, settings, link } = context;
  const { outbox } = store;
  const router = new Router();
  const underWay = new Set<Promise<unknown>>();
  let isClosed = false;
  const stored = storedTypesOf(context);
  /** The calls that found the cached event types stale, by their first event. Each is checked in its commit, and so keeps its order. */
  const lateChecks = new WeakMap<NewEvent, () => void>();
  const commits = groupCommit(async (events) => {
    if (events.some((event) => lateChecks.has(event))) {
      if (!stored.isFresh) await stored.renew();
      for (const event of events) {
        lateChecks.get(event)?.();
        lateChecks.delete(event);
      }
    }
    const handOver = link.dispatcher?.expectCommit();
    const published = await router.publish(store.publisher, events);
    if (handOver) handOver(events, published.audiences, published.numbers);
    else link.wake(hintsOf(published));
    if (handOver && published.fansOut) link.wake([FAN_OUT_HINT]);
    if (link.readers?.isEmpty === false) {
      const endpoints = new Set(published.audiences.flatMap((audience) => audience.map(({ endpoint }) => endpoint)));
      for (const endpoint of endpoints) link.readers.wake(endpoint);
    }
    return published;
  });

  function prepare(inputs: readonly unknown[], naming: Naming): Prepared {
    if (isClosed) throw closed();
    const now = settings.now();
    const undecided: Undecided[] = [];
    const events = Array.from(inputs, (input, index) => {
      const what = naming.label(index);
      try {
        const given = readEvent(input, what);
        const entry = catalog?.get(given.type.toLowerCase());
        if (!entry) undecided.push({ index, isRaw: given.body !== undefined });
        const checked = entry ? conform(entry, given, what) : given;
        if (!(checked instanceof Promise)) return withRecordId(buildEvent(checked, what, now), input);
        const built = checked
          .then((event) => withRecordId(buildEvent(event, what, now), input))
          .catch((error) => Promise.reject(placed(error, index, naming)));
        // If a later event throws, no one awaits this one.
        built.catch(() => {});
        return built;
      } catch (error) {
        throw placed(error, index, naming);
      }
    });
    // For an event with a raw body, the stored event types matter only if there is a catalog, which requires every type
    // to be listed.
    const needsStored = undecided.some(({ isRaw }) => !isRaw || catalog);
    return {
      events: events.some((event) => event instanceof Promise) ? Promise.all(events) : (events as NewEvent[]),
      check: needsStored
        ? (built) => checkStored(stored.catalog, catalog !== undefined, built, undecided, naming)
        : undefined,
    };
  }

  function storeNow(inputs: readonly unknown[], naming: Naming, tx: unknown): SendResult[] {
    if (!outbox.sync)
      throw new SenderError('invalid_input', 'sendSync() is for SQLite. Use `await send(event, { tx })`.');
    const { events, check } = prepare(inputs, naming);
    if (events instanceof Promise) {
      events.catch(() => {});
      throw new SenderError(
        'invalid_input',
        `${naming.label(0)}: a SQLite transaction cannot wait for an asynchronous schema.`,
      );
    }
    const asks = quotaAsks(context, events);
    const published = outbox.within(tx, (publisher) => {
      if (check) stored.renewWithin(publisher);
      check?.(events);
      if (asks.length > 0) {
        publisher.run(function* (sql) {
          checkQuota(context, asks, yield* admitInStore(sql, asks, settings.now()));
        });
      }
      return router.publishNow(publisher, events);
    });
    link.wake(hintsOf(published));
    return resultsOf(events, published.earlierIds);
  }

  /** Takes the events' quota and stores them. A call that is refused, for whatever reason, spends none of it. */
  function withinQuota(events: NewEvent[], keep: (events: NewEvent[]) => Promise<Committed>): Promise<SendResult[]> {
    const asks = quotaAsks(context, events);
    const kept = () => keep(events).then(({ earlierIds }) => resultsOf(events, earlierIds));
    if (asks.length === 0) return kept();
    return track(
      takeQuota(context, asks).then(async (giveBack) => {
        try {
          return await kept();
        } catch (error) {
          // With the store unavailable, the events may have been stored.
          if (!hasCode(error, 'store_unavailable')) await giveBack();
          throw error;
        }
      }),
    );
  }

  function checkAndShare(events: NewEvent[], check: Prepared['check']): Promise<SendResult[]> {
    if (check && stored.isFresh) {
      stored.renewEarly();
      check(events);
    } else if (check) lateChecks.set(events[0] as NewEvent, () => check(events));
    return withinQuota(events, commits.add);
  }

  function storeLater(inputs: readonly unknown[], naming: Naming, tx: unknown): Promise<SendResult[]> {
    if (inputs.length === 0) return Promise.resolve([]);
    const { events: prepared, check } = prepare(inputs, naming);
    if (tx === undefined || outbox.sync) {
      if (!(prepared instanceof Promise)) return checkAndShare(prepared, check);
      return track(prepared.then((events) => checkAndShare(events, check)));
    }
    // If the transaction is refused first, no one awaits the schemas.
    Promise.resolve(prepared).catch(() => {});
    return outbox.within(tx, async (publisher) => {
      const events = await prepared;
      if (check) await stored.renewWithin(publisher);
      check?.(events);
      return withinQuota(events, async () => {
        const published = await router.publish(publisher, events);
        const hints = hintsOf(published);
        if (hints.length > 0) for (const delayMs of OUTBOX_WAKES_MS) setTimeout(link.wake, delayMs, hints).unref();
        return published;
      });
    });
  }

  /** Lets `flush()` wait for a call that has not reached the group commit yet. */
  function track<Result>(step: Promise<Result>): Promise<Result> {
    // The caller gets a promise with no handler on it, so that Node reports a failure that the caller ignores.
    const tracked = step.finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  }

  // Not async: inside a SQLite transaction, only an error that is thrown at once rolls the caller's work back.
  function submit(inputs: () => readonly unknown[], naming: Naming, options: unknown): Promise<SendResult[]> {
    if (outbox.sync && options !== undefined && transactionOf(options) !== undefined) {
      return Promise.resolve(storeNow(inputs(), naming, transactionOf(options)));
    }
    try {
      return storeLater(inputs(), naming, transactionOf(options));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  return {
    send: (event, options) => submit(() => [event], SEND, options).then(only),
    sendMany: (events, options) => submit(() => checkBatch(events), SEND_MANY, options),
    sendSync: (event, options) => only(storeNow([event], SEND_SYNC, transactionOf(options))),
    async flush(closes) {
      isClosed ||= closes;
      await Promise.all([Promise.allSettled(underWay), commits.flush()]);
    },
  };
}

function withRecordId(event: NewEvent, input: unknown): NewEvent {
  const recordId = recordIdIn(input);
  if (recordId !== undefined) event.recordId = recordId;
  return event;
}

const only = (results: SendResult[]) => results[0] as SendResult;

/** The endpoints that have new work, each with its first new event. */
function hintsOf({ audiences, numbers, fansOut }: Published): Hint[] {
  const hints = new Map(fansOut ? [FAN_OUT_HINT] : []);
  audiences.forEach((audience, index) => {
    const event = numbers[index] as number;
    for (const { endpoint, status } of event > 0 ? audience : []) {
      if (status === 'active' && !hints.has(endpoint)) hints.set(endpoint, event);
    }
  });
  return [...hints];
}

function resultsOf(events: NewEvent[], earlierIds: Committed['earlierIds']): SendResult[] {
  return events.map(({ id }) => {
    const earlier = earlierIds.get(id);
    return earlier === undefined ? { id } : { id: earlier, duplicate: true };
  });
}

function checkBatch(events: unknown): readonly unknown[] {
  if (Array.isArray(events) && events.length <= MAX_EVENTS_PER_CALL) return events;
  throw new SenderError('invalid_input', `sendMany() takes an array of at most ${MAX_EVENTS_PER_CALL} events.`);
}

const transactionOf = (options: unknown) =>
  transactionIn(options, 'The second argument is { tx }. An idempotencyKey goes in the event.');

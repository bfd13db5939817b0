import type { Context } from '../context.js';
import { admitInStore } from '../limiter/store-limiter.js';
import { SenderError } from '../model/errors.js';
import type { Lane } from '../model/lane.js';
import type { NewEvent } from '../store/queue.js';
import { buildEvent, readEvent } from './event.js';
import { conform, type EventCatalog, type EventInput, type KnownTypes } from './event-catalog.js';
import { GroupCommit } from './group-commit.js';
import { checkQuota, quotaAsks } from './quota.js';

const MAX_EVENTS_PER_CALL = 10_000;
/** No one tells us when the caller commits, so we look a few times. After that, the poll does. */
const OUTBOX_WAKES_MS = [3, 15, 60];

export interface SendResult {
  /** The `webhook-id` of every attempt to every endpoint. */
  id: string;
  /** Set if the `idempotencyKey` had been used: nothing new was stored, and `id` is the earlier event's. */
  duplicate?: true;
}

export interface SendOptions {
  /**
   * Your open transaction: the events are stored if and only if it commits. On PostgreSQL, a pg client or anything
   * with `query(text, values)`; on SQLite, your better-sqlite3 `Database`.
   */
  tx?: object;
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

type Label = (index: number) => string;

export function createSendApi(context: Context, catalog: KnownTypes): SendApi & { flush(): Promise<void> } {
  const { store, settings, limiter, wake } = context;
  const { outbox } = store;
  const underWay = new Set<Promise<unknown>>();
  const commits = new GroupCommit(async (events) => {
    const enqueued = await store.queue.enqueue(events);
    wake(enqueued.lanes);
    return enqueued;
  });

  function prepare(inputs: readonly unknown[], label: Label): NewEvent[] | Promise<NewEvent[]> {
    const now = settings.now();
    const events = Array.from(inputs, (input, index) => {
      const what = label(index);
      const checked = conform(catalog, readEvent(input, what), what);
      if (!(checked instanceof Promise)) return buildEvent(checked, what, now);
      const built = checked.then((event) => buildEvent(event, what, now));
      // If a later event throws, no one awaits this one.
      built.catch(() => {});
      return built;
    });
    return events.some((event) => event instanceof Promise) ? Promise.all(events) : (events as NewEvent[]);
  }

  function wakeAfterCommit(lanes: Lane[]): void {
    if (lanes.length > 0) for (const delayMs of OUTBOX_WAKES_MS) setTimeout(wake, delayMs, lanes).unref();
  }

  function storeNow(inputs: readonly unknown[], label: Label, tx: unknown): SendResult[] {
    if (!outbox.sync)
      throw new SenderError('invalid_input', 'sendSync() is for SQLite. Use `await send(event, { tx })`.');
    const events = prepare(inputs, label);
    if (events instanceof Promise) {
      events.catch(() => {});
      throw new SenderError(
        'invalid_input',
        `${label(0)}: a SQLite transaction cannot wait for an asynchronous schema.`,
      );
    }
    const asks = quotaAsks(context, events);
    const { lanes, earlierIds } = outbox.enqueue(tx, events, function* (sql) {
      if (asks.length > 0) checkQuota(context, asks, yield* admitInStore(sql, asks, settings.now()));
    });
    wake(lanes);
    return resultsOf(events, earlierIds);
  }

  /** Still synchronous unless a schema or a quota has to be waited for. */
  function withinQuota(events: NewEvent[] | Promise<NewEvent[]>): NewEvent[] | Promise<NewEvent[]> {
    if (events instanceof Promise) return track(events.then(withinQuota));
    const asks = quotaAsks(context, events);
    if (asks.length === 0) return events;
    const answered = Promise.all(asks.map((ask) => limiter.take(ask)));
    return track(answered.then((answers) => checkQuota(context, asks, answers)).then(() => events));
  }

  async function storeLater(inputs: readonly unknown[], label: Label, tx: unknown): Promise<SendResult[]> {
    if (inputs.length === 0) return [];
    const admitted = withinQuota(prepare(inputs, label));
    if (tx === undefined || outbox.sync) {
      const events = admitted instanceof Promise ? await admitted : admitted;
      return resultsOf(events, await commits.add(events));
    }
    const [events, { lanes, earlierIds }] = await Promise.all([admitted, outbox.enqueue(tx, admitted)]);
    wakeAfterCommit(lanes);
    return resultsOf(events, earlierIds);
  }

  /** Lets `flush()` wait for a call that has not reached the group commit yet. */
  function track<Result>(step: Promise<Result>): Promise<Result> {
    const tracked = step.finally(() => underWay.delete(tracked));
    underWay.add(tracked);
    return tracked;
  }

  // Not async: inside a SQLite transaction, only an error that is thrown at once rolls the caller's work back.
  function submit(inputs: () => readonly unknown[], label: Label, options: unknown): Promise<SendResult[]> {
    if (outbox.sync && options !== undefined && transactionOf(options) !== undefined) {
      return Promise.resolve(storeNow(inputs(), label, transactionOf(options)));
    }
    try {
      return storeLater(inputs(), label, transactionOf(options));
    } catch (error) {
      return Promise.reject(error);
    }
  }

  return {
    send: (event, options) =>
      submit(
        () => [event],
        () => 'send()',
        options,
      ).then(only),
    sendMany: (events, options) =>
      submit(
        () => checkBatch(events),
        (index) => `sendMany(), event ${index}`,
        options,
      ),
    sendSync: (event, options) => only(storeNow([event], () => 'sendSync()', transactionOf(options))),
    async flush() {
      while (underWay.size > 0) await Promise.allSettled(underWay);
      await commits.flush();
    },
  };
}

const only = (results: SendResult[]) => results[0] as SendResult;

function resultsOf(events: NewEvent[], earlierIds: Map<string, string>): SendResult[] {
  return events.map(({ id }) => {
    const earlier = earlierIds.get(id);
    return earlier === undefined ? { id } : { id: earlier, duplicate: true };
  });
}

function checkBatch(events: unknown): readonly unknown[] {
  if (Array.isArray(events) && events.length <= MAX_EVENTS_PER_CALL) return events;
  throw new SenderError('invalid_input', `sendMany() takes an array of at most ${MAX_EVENTS_PER_CALL} events.`);
}

/** A transaction that was passed wrongly must not be ignored: the event would outlive its rollback. */
function transactionOf(options: unknown): unknown {
  if (options === undefined) return undefined;
  const { tx, ...rest } = Object(options);
  if (options?.constructor === Object && Object.keys(rest).length === 0 && tx !== null) return tx;
  throw new SenderError('invalid_input', 'The second argument is { tx }. An idempotencyKey goes in the event.');
}

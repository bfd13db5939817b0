/** On workerd, a request may not wait for I/O that another request began, so calls cannot share a round trip there. */
export const IS_WORKERD =
  (globalThis as { navigator?: { userAgent?: string } }).navigator?.userAgent === 'Cloudflare-Workers';

/** How `batched()` groups calls. */
export interface BatchedOptions<Item = unknown, Result = unknown> {
  /** The most calls in one batch. */
  most: number;
  /** The most batches under way at once. */
  atOnce: number;
  /** Decides when a batch begins. Default: at once. A synchronous store can delay it, so that more calls join. */
  schedule?(begin: () => void): void;
  /** Holds the waiting calls and chooses each batch, in place of `most`. Default: the oldest calls go first. */
  queue?: BatchedQueue<BatchedCall<Item, Result>>;
  /** Whether later calls may still join a batch that has begun, until `run` calls its `close`. Not for use with `queue`. */
  staysOpen?: boolean;
  /** Whether one call alone may have caused this error. If so, the batch is run again in parts, so that only that call fails. */
  mayBeOwn(error: unknown): boolean;
  /**
   * Whether those parts are halves, run one after the other until a call has run alone. The calls behind it then go back to
   * the front of the queue, so one batch never takes many runs. Default: each call is a part, and all are run at once.
   */
  keepsOrder?: boolean;
  /** With `keepsOrder`, whether the error names this item as its cause. The batch is then split at that item, and not in halves. */
  blames?(error: unknown, item: Item): boolean;
}

/** A call to the function that `batched()` returns, which has no answer yet. */
export interface BatchedCall<Item, Result> {
  item: Item;
  resolve(result: Result | Promise<Result>): void;
  reject(error: unknown): void;
}

/** Where the calls of `batched()` wait. */
export interface BatchedQueue<Call> {
  isEmpty(): boolean;
  push(call: Call): void;
  /** Removes the calls of the next batch. It may also remove calls that it answers itself. */
  take(): Call[];
  /** With `keepsOrder`, takes back the calls of a failed batch that have no answer yet. */
  putBack(calls: Call[]): void;
}

function oldestFirst<Call>(most: number): BatchedQueue<Call> {
  let waiting: Call[] = [];
  return {
    isEmpty: () => waiting.length === 0,
    push: (call) => waiting.push(call),
    take: () => waiting.splice(0, most),
    putBack(calls) {
      waiting = calls.concat(waiting);
    },
  };
}

/**
 * Groups the calls that are made while others are under way into one round trip. A lone call does not wait for others.
 * `run` resolves to one result for each item, in the items' order. With `staysOpen`, its items are those that `close()`
 * returns. On workerd, every call runs alone.
 *
 * @example
 * const insert = batched((rows: Row[]) => insertAll(rows), { most: 100, atOnce: 2, mayBeOwn: () => true });
 */
export function batched<Item, Result>(
  run: (items: Item[], close: () => Item[]) => Promise<(Result | Promise<Result>)[]>,
  options: BatchedOptions<Item, Result>,
): (item: Item) => Promise<Result> {
  type Calls = BatchedCall<Item, Result>[];
  const { most, atOnce, schedule = (begin) => begin(), staysOpen, mayBeOwn, keepsOrder } = options;
  const waiting = options.queue ?? oldestFirst(most);
  /** The batch that has begun and still takes calls. */
  let open: Calls | undefined;
  let [underWay, isScheduled] = [0, false];

  /** If the run fails, this resolves to the calls that must go back in the queue. */
  async function settle(calls: Calls, takesMore = false): Promise<Calls | undefined> {
    if (calls.length === 0) return;
    if (takesMore) open = calls;
    const items = () => calls.map(({ item }) => item);
    const stopTaking = () => {
      if (open === calls) open = undefined;
    };
    try {
      const results = await run(items(), () => {
        stopTaking();
        return items();
      });
      stopTaking();
      for (const [index, { resolve }] of calls.entries()) resolve(results[index] as Result);
    } catch (error) {
      stopTaking();
      if (calls.length === 1 || !mayBeOwn(error)) for (const { reject } of calls) reject(error);
      else if (keepsOrder) return settleInParts(calls, error);
      else await Promise.all(calls.map((call) => settle([call])));
      return [];
    }
  }

  async function settleInParts(calls: Calls, error: unknown): Promise<Calls> {
    const blamed = calls.findIndex(({ item }) => options.blames?.(error, item));
    const [from, to] = blamed < 0 ? [calls.length >> 1, calls.length] : [blamed, blamed + 1];
    const left = await settle(calls.slice(0, from));
    if (left || from === 1) return (left ?? []).concat(calls.slice(from));
    return ((await settle(calls.slice(from, to))) ?? []).concat(calls.slice(to));
  }

  function next(): void {
    if (isScheduled || waiting.isEmpty() || underWay >= atOnce) return;
    isScheduled = true;
    schedule(() => {
      isScheduled = false;
      underWay++;
      void settle(waiting.take(), staysOpen).then((left) => {
        if (left?.length) waiting.putBack(left);
        underWay--;
        next();
      });
      next();
    });
  }

  return (item) =>
    new Promise((resolve, reject) => {
      const call = { item, resolve, reject };
      if (IS_WORKERD) return void settle([call]);
      (open && open.length < most ? open : waiting).push(call);
      next();
    });
}

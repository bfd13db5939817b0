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
  /**
   * Limits a batch by something other than its count. For each batch it returns a test, which is given the waiting items
   * in order. Items that fail the test wait for the next batch. If all of them fail, it is asked for another test at once.
   */
  chooser?(): (item: Item) => boolean;
  /** Whether later calls may still join a batch that has begun, until `run` calls its `close`. Not for use with `chooser`. */
  staysOpen?: boolean;
  /** Is called just before an item is run. If it returns a promise, the call leaves its batch and settles as that promise does. */
  divert?(item: Item): Promise<Result> | undefined;
  /** Whether one call alone may have caused this error. If so, the batch is run again in parts, so that only that call fails. */
  mayBeOwn(error: unknown): boolean;
  /**
   * Whether those parts are halves, run one after the other until a call has run alone. The calls behind it then go back to
   * the front of the queue, so one batch never takes many runs. Default: each call is a part, and all are run at once.
   */
  keepsOrder?: boolean;
}

interface Call<Item, Result> {
  item: Item;
  resolve(result: Result | Promise<Result>): void;
  reject(error: unknown): void;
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
  type Calls = Call<Item, Result>[];
  const { most, atOnce, schedule = (begin) => begin(), chooser, staysOpen, divert, mayBeOwn, keepsOrder } = options;
  let waiting: Calls = [];
  /** The batch that has begun and still takes calls. */
  let open: Calls | undefined;
  let [underWay, isScheduled] = [0, false];

  function take(): Calls {
    if (!chooser) return waiting.splice(0, most);
    const fits = chooser();
    const [taken, left]: [Calls, Calls] = [[], []];
    for (const call of waiting) (taken.length < most && fits(call.item) ? taken : left).push(call);
    waiting = left;
    return taken.length > 0 ? taken : take();
  }

  function staysInBatch({ item, resolve }: Call<Item, Result>): boolean {
    const elsewhere = divert?.(item);
    if (elsewhere) resolve(elsewhere);
    return !elsewhere;
  }

  /** If the run fails, this resolves to the calls that must go back in the queue. */
  async function settle(given: Calls, takesMore = false): Promise<Calls | undefined> {
    const calls = divert ? given.filter(staysInBatch) : given;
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
      else if (keepsOrder) return settleInHalves(calls);
      else await Promise.all(calls.map((call) => settle([call])));
      return [];
    }
  }

  async function settleInHalves(calls: Calls): Promise<Calls> {
    const [first, second] = [calls.slice(0, calls.length >> 1), calls.slice(calls.length >> 1)];
    const left = await settle(first);
    if (left || first.length === 1) return (left ?? []).concat(second);
    return (await settle(second)) ?? [];
  }

  function next(): void {
    if (isScheduled || waiting.length === 0 || underWay >= atOnce) return;
    isScheduled = true;
    schedule(() => {
      isScheduled = false;
      underWay++;
      void settle(take(), staysOpen).then((left) => {
        if (left?.length) waiting = left.concat(waiting);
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

/** On workerd, a request may not wait for I/O that another request began, so calls cannot share a round trip there. */
export const IS_WORKERD =
  (globalThis as { navigator?: { userAgent?: string } }).navigator?.userAgent === 'Cloudflare-Workers';

/** How `batched()` groups calls. */
export interface BatchedOptions {
  /** The most calls in one batch. */
  most: number;
  /** The most batches under way at once. */
  atOnce: number;
  /** Decides when a batch begins. Default: at once. A synchronous store can delay it, so that more calls join. */
  schedule?(begin: () => void): void;
  /** Whether one call alone may have caused this error. If so, each call of the batch is made again by itself. */
  mayBeOwn(error: unknown): boolean;
}

interface Call<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * Groups the calls that are made while others are under way into one round trip. A lone call does not wait for others.
 * `run` resolves to one result for each item, in the items' order. On workerd, every call runs alone.
 *
 * @example
 * const insert = batched((rows: Row[]) => insertAll(rows), { most: 100, atOnce: 2, mayBeOwn: () => true });
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  { most, atOnce, schedule = (begin) => begin(), mayBeOwn }: BatchedOptions,
): (item: Item) => Promise<Result> {
  if (IS_WORKERD) return async (item) => (await run([item]))[0] as Result;
  const waiting: Call<Item, Result>[] = [];
  let [underWay, isScheduled] = [0, false];

  async function settle(calls: Call<Item, Result>[]): Promise<void> {
    try {
      const results = await run(calls.map(({ item }) => item));
      for (const [index, { resolve }] of calls.entries()) resolve(results[index] as Result);
    } catch (error) {
      if (calls.length > 1 && mayBeOwn(error)) await Promise.all(calls.map((call) => settle([call])));
      else for (const { reject } of calls) reject(error);
    }
  }

  function next(): void {
    if (isScheduled || waiting.length === 0 || underWay >= atOnce) return;
    isScheduled = true;
    schedule(() => {
      isScheduled = false;
      underWay++;
      void settle(waiting.splice(0, most)).then(() => {
        underWay--;
        next();
      });
      next();
    });
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      next();
    });
}

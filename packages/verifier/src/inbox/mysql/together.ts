import { batched } from '@hookseal/protocol';
import { errnoOf } from './statements.js';

const MOST_TOGETHER = 64;
// A batch that takes longer than this may be waiting for a lock, or be on a dead connection. Later batches then stop
// waiting for it.
const PATIENCE_MS = 100;

// Whether the server refused the statement. A negative error number comes from the operating system, for a socket.
const isServers = (error: unknown) => errnoOf(error) > 0 && !Object(error).fatal;

/**
 * Joins concurrent calls into batches for `run`. If the server refuses a batch, each of its calls is made again alone.
 */
export function together<Item, Result>(run: (items: Item[]) => Promise<Result[]>): (item: Item) => Promise<Result> {
  type Results = (Result | Promise<Result>)[];
  let hadCompany = false;

  function start(items: Item[]): Promise<Results> {
    hadCompany = items.length > 1;
    const work: Promise<Results> = run(items).catch((error) => {
      if (items.length === 1 || !isServers(error)) throw error;
      return items.map(async (item) => (await run([item]))[0] as Result);
    });
    return new Promise((resolve, reject) => {
      const later = () => resolve(items.map(async (_, index) => (await work)[index] as Result));
      const timer = setTimeout(later, PATIENCE_MS);
      work.then(resolve, reject).then(() => clearTimeout(timer));
    });
  }

  // The calls that one answer triggers are all made before the event loop's next turn, so they join one batch.
  const schedule = (begin: () => void) => (hadCompany ? void setImmediate(begin) : begin());
  const call = batched(start, { most: MOST_TOGETHER, atOnce: 2, schedule, mayBeOwn: () => false });
  return call as (item: Item) => Promise<Result>;
}

/** Whether a batch of values this long is sure to fit in one statement, with room for what surrounds them. */
export const isSmall = (length: number, longest: number) => length <= Math.min(65_536, longest / MOST_TOGETHER / 2);

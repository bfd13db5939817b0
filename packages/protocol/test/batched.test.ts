import fc from 'fast-check';
import { expect, test } from 'vitest';
import { batched } from '../src/batched.js';

/** A batcher that doubles numbers, and fails any batch with a negative one. */
function doubling(options = {}) {
  const runs = [];
  const run = async (items) => {
    runs.push(items);
    if (items.some((item) => item < 0)) throw new Error('negative');
    return items.map((item) => item * 2);
  };
  const call = batched(run, { most: 100, atOnce: 1, schedule: setImmediate, mayBeOwn: () => true, ...options });
  return { runs, all: (items) => Promise.all(items.map((item) => call(item).catch(({ message }) => message))) };
}

test('calls share batches of a limited size, and each gets its own result', async () => {
  const { runs, all } = doubling({ most: 2 });
  expect(await all([1, 2, 3])).toEqual([2, 4, 6]);
  expect(runs).toEqual([[1, 2], [3]]);
});

test('an error that no one call caused fails the whole batch, with no second run', async () => {
  const { runs, all } = doubling({ mayBeOwn: () => false });
  expect(await all([1, -2])).toEqual(['negative', 'negative']);
  expect(runs).toHaveLength(1);
});

test.each([
  [false, [[1], [-2], [3], [4]]],
  [true, [[1, -2], [1], [-2, 3, 4], [-2], [3, 4]]],
])('only the call at fault fails (keepsOrder: %s)', async (keepsOrder, parts) => {
  const { runs, all } = doubling({ keepsOrder });
  expect(await all([1, -2, 3, 4])).toEqual([2, 'negative', 6, 8]);
  expect(runs.slice(1)).toEqual(parts);
});

test('a queue chooses each batch, and gets back the rest of a failed one once a call has run alone', async () => {
  const waiting = [];
  // The second batch is empty, and the third is the newest call alone.
  const starts = [0, 3, 2];
  const queue = {
    isEmpty: () => waiting.length === 0,
    push: (call) => waiting.push(call),
    take: () => waiting.splice(starts.shift() ?? 0),
    putBack: (calls) => waiting.unshift(...calls),
  };
  const { runs, all } = doubling({ keepsOrder: true, queue });
  expect(await all([-1, -2, -3, 4])).toEqual(['negative', 'negative', 'negative', 8]);
  expect(runs).toEqual([[-1, -2, -3, 4], [-1, -2], [-1], [4], [-2, -3], [-2], [-3]]);
});

test('a batch that stays open takes calls until it is full or has failed', async () => {
  const ends = [];
  const run = (_, close) => new Promise((resolve, reject) => ends.push({ resolve, reject })).then(close);
  const call = batched(run, { most: 2, atOnce: Infinity, staysOpen: true, mayBeOwn: () => false });
  const [first, second, third] = [call('a'), call('b'), call('c')];
  expect(ends).toHaveLength(2);
  ends[1].reject(new Error('no connection'));
  await expect(third).rejects.toThrow('no connection');
  const fourth = call('d');
  ends[0].resolve();
  ends[2].resolve();
  expect(await Promise.all([first, second, fourth])).toEqual(['a', 'b', 'd']);
});

test('in any interleaving, each call is answered and none runs twice, beyond the limits or out of order', async () => {
  const limits = fc.record({
    most: fc.integer({ min: 1, max: 6 }),
    atOnce: fc.integer({ min: 1, max: 3 }),
    keepsOrder: fc.boolean(),
  });
  const extras = fc.constantFrom({}, { staysOpen: true });
  const kinds = fc.array(fc.constantFrom('good', 'good', 'good', 'bad'), { maxLength: 30, size: 'max' });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), limits, extras, fc.boolean(), kinds, async (turns, limit, extra, waits, kinds) => {
      const turn = () => turns.schedule(Promise.resolve());
      const [asked, stored] = [[], []];
      let [running, mostRunning, largest] = [0, 0, 0];
      async function run(_, close) {
        mostRunning = Math.max(mostRunning, ++running);
        await turn();
        const items = close();
        largest = Math.max(largest, items.length);
        await turn();
        running--;
        const bad = items.find(({ kind }) => kind === 'bad');
        if (bad) throw new Error(`bad ${bad.id}`);
        stored.push(...items.map(({ id }) => id));
        return items.map(({ id }) => id);
      }
      const schedule = waits ? (begin) => void turn().then(begin) : undefined;
      const call = batched(run, { ...limit, ...extra, schedule, mayBeOwn: () => true });
      const answers = kinds.map(async (kind, id) => {
        await turn();
        if (kind === 'good') asked.push(id);
        return call({ id, kind }).catch(({ message }) => message);
      });

      expect(await turns.waitFor(Promise.all(answers))).toEqual(
        kinds.map((kind, id) => (kind === 'bad' ? `bad ${id}` : id)),
      );
      expect(stored.toSorted()).toEqual(asked.toSorted());
      expect(largest).toBeLessThanOrEqual(limit.most);
      if (limit.keepsOrder) expect(mostRunning).toBeLessThanOrEqual(limit.atOnce);
      if (limit.keepsOrder && limit.atOnce === 1) expect(stored).toEqual(asked);
    }),
  );
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { sharedRead } from '../src/store/shared-read.js';

test('callers share a read until it has its connection, and no longer', async () => {
  const [waiting, reads] = [[], []];
  const run = (program) => new Promise((connect) => waiting.push(connect)).then(program);
  const find = sharedRead({ publisher: { run } }, (_, keys) => {
    reads.push(keys);
    if (reads.length === 1) found.push(find('late'));
    return new Map(keys.map((key) => [key, key.toUpperCase()]));
  });
  const found = [];
  for (const key of ['a', 'b', 'a']) {
    found.push(find(key));
    await nextTurn();
  }
  for (const index of [0, 1]) {
    await expect.poll(() => waiting.length).toBe(index + 1);
    waiting[index]();
  }
  expect(await Promise.all(found)).toEqual(['A', 'B', 'A', 'LATE']);
  expect(reads).toEqual([['a', 'b'], ['late']]);
});

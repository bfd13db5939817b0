import { expect, test } from 'vitest';
import { FailingBudget } from '../src/dispatch/failing-budget.js';
import { allot } from '../src/policy/allot.js';
import { times } from './support/harness.js';

const lane = (endpoint, failures) => ({
  endpoint,
  failures,
  tenant: 'a',
  host: 'a',
  status: 'active',
  openUntil: null,
  maxConcurrency: 16,
  due: 17,
});
const counts = (demand) => {
  const caps = { process: 512, host: 256, tenant: 8, endpoint: 16 };
  return allot({ loads: [], own: [], caps, now: 0, ...demand }).map(({ count }) => count);
};

test('endpoints that may be dead are tried one attempt at a time', () => {
  const lanes = times(8, (n) => lane(n, 0));
  expect(counts({ lanes, isProven: () => false })).toEqual(times(8, () => 1));
  expect(counts({ lanes, isProven: () => true })[0]).toBe(8);
});

test('endpoints that keep failing are paced only while healthy ones keep the process busy', () => {
  const budget = new FailingBudget();
  expect(budget.available(1000)).toBe(Infinity);
  budget.record([...times(16, () => ({ lane: lane(1, 0) })), ...times(10, () => ({ lane: lane(2, 2) }))], 1000);
  const failingBudget = budget.available(1020);
  expect(counts({ lanes: [lane(2, 2), lane(1, 0)], failingBudget })).toEqual([2, 6]);
  expect(budget.available(1300)).toBe(Infinity);
});

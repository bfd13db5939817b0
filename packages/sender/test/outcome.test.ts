import fc from 'fast-check';
import { expect, test } from 'vitest';
import { nextStep } from '../src/policy/outcome.js';

const policy = { delaysSeconds: [100] };
const now = Date.parse('2027-01-01T00:00:00Z');
const waitMs = (retryAfter, random = 0) => nextStep({ status: 503, retryAfter }, 1, policy, now, random).dueAt - now;

test('jitter moves a delay by up to a tenth either way', () => {
  expect([0, 0.5, 0.999_999].map((random) => waitMs(undefined, random))).toEqual([90_000, 100_000, 110_000]);
});

test.each([
  ['600', 600_000],
  [' 600 ', 600_000],
  ['Fri, 01 Jan 2027 01:00:00 GMT', 3_600_000],
  ['1', 90_000],
  ['-5', 90_000],
  ['soon', 90_000],
  ['9'.repeat(400), 86_400_000],
])('Retry-After %s only lengthens the wait, up to a day', (header, expected) => {
  expect(waitMs(header)).toBe(expected);
});

test('whatever a receiver answers, the next attempt has a time that a store can hold', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.double().map(String), fc.date().map(String)), (header) => {
      expect(waitMs(header, 0.7)).toSatisfy((ms) => Number.isSafeInteger(ms) && ms > 0 && ms < 2 * 86_400_000);
    }),
  );
});

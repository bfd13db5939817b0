import { expect, test } from 'vitest';
import { RateLimiter } from '../src/limiter/rate-limiter.js';

const numbers = (count) => Array.from({ length: count }, (_, index) => index);

test('asks reach the limiter in order, 500 at most in a call, and one call at a time', async () => {
  const steps = [];
  const admit = async (asks) => {
    steps.push(asks.length);
    await new Promise((resolve) => setImmediate(resolve));
    steps.push('answered');
    return asks;
  };
  const limiter = new RateLimiter({ kind: 'test', admit }, Date.now);

  expect(await Promise.all(numbers(1200).map((ask) => limiter.take(ask)))).toEqual(numbers(1200));
  expect(steps).toEqual([500, 'answered', 500, 'answered', 200, 'answered']);
});

test('a failure fails the asks that wait behind it, and not those that come later', async () => {
  const [outage, calls] = [new Error('down'), []];
  const admit = async (asks) => {
    if (calls.push(asks.length) === 1) throw outage;
    return asks;
  };
  const limiter = new RateLimiter({ kind: 'test', admit }, Date.now);

  const waiting = numbers(1200).map((ask) => limiter.take(ask).catch((error) => error));
  const later = waiting[0].then(() => limiter.take('later'));

  expect(new Set(await Promise.all(waiting))).toEqual(new Set([outage]));
  expect(await later).toBe('later');
  expect(calls).toEqual([500, 1]);
});

import { expect, test } from 'vitest';
import { admit } from '../src/policy/rate-window.js';
import { clock, scenario } from './support/harness.js';
import { sqlite } from './support/stores.js';

test.each([1, 2, 3])('a limiter that answers late %i times spends one permit on one request', async (lateAnswers) => {
  const [time, logs] = [clock(), new Map()];
  let calls = 0;
  const limiter = {
    kind: 'slow',
    async admit(asks, now) {
      const { answers } = admit(asks, logs, now());
      if (calls++ < lateAnswers) time.advance(0.3);
      return answers;
    },
  };
  const endpoint = { rateLimit: { limit: 1, windowSeconds: 86_400 } };
  const { sink, send, until } = await scenario(sqlite, { now: time.now, limiter, endpoint });
  await until(await send(), { status: 'succeeded' });
  await until(await send(), { status: 'pending', reason: 'rate_limited' });
  expect(sink.requests).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { type Circumstances, waitingOf } from '../src/policy/waiting.js';
import { scenario } from './support/harness.js';
import { sqlite } from './support/stores.js';

test('a delivery whose rate limit cannot be checked says that the trouble is at the sender', async () => {
  const limiter = { kind: 'broken', admit: () => Promise.reject(new Error('The limiter is down.')) };
  const { send, until } = await scenario(sqlite, { limiter, endpoint: { rateLimit: { limit: 10, windowSeconds: 1 } } });
  const { reason } = await until(await send(), { waiting: { reason: 'sender_trouble' } });
  expect(reason).toBe('limiter_unavailable');
});

// The queue of a closed endpoint is emptied too quickly for a test of the whole sender to see this reason.
test.each(['disabled', 'deleted'])('a delivery that is still queued for a %s endpoint says so first', (status) => {
  const known = { endpoint: { status }, isSuspended: true, isChallenged: true, blockedBy: 'dlv_1' } as Circumstances;
  expect(waitingOf(known, 0)).toEqual({ reason: 'endpoint_closed', until: null, blockedBy: null, isInferred: false });
  expect(waitingOf({ ...known, isSending: true }, 0).reason).toBe('sending');
});

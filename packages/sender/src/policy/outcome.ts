import type { AttemptResult } from '../model/attempt.js';
import type { DeferralReason, NextStep } from '../model/delivery.js';
import { DAY_SECONDS, type RetryPolicy } from '../model/fields.js';

/** Delays vary by this share either way, so that deliveries that failed together do not return together. */
const JITTER = 0.1;
/** A receiver may ask us to wait, but not to hold its work for ever. */
export const MAX_RETRY_AFTER_MS = DAY_SECONDS * 1000;

/** What happens to a delivery after its `attempt`th attempt. `random` is in [0, 1). */
export function nextStep(
  { status = 0, retryAfter }: Pick<AttemptResult, 'status' | 'retryAfter'>,
  attempt: number,
  policy: RetryPolicy,
  now: number,
  random: number,
): NextStep {
  if (status >= 200 && status < 300) return { status: 'succeeded' };
  if (status === 410) return { status: 'dead', reason: 'endpoint_gone' };
  if (policy.clientErrorsAreFinal && status >= 400 && status < 500 && status !== 408 && status !== 429) {
    return { status: 'dead', reason: 'rejected' };
  }
  const delaySeconds = policy.delaysSeconds[attempt - 1];
  if (delaySeconds === undefined) return { status: 'dead', reason: 'attempts_exhausted' };

  const scheduledMs = delaySeconds * 1000 * (1 + JITTER * (2 * random - 1));
  const askedMs = retryAfterMs(retryAfter, now) * (1 + JITTER * random);
  return { status: 'pending', dueAt: now + Math.ceil(Math.max(scheduledMs, askedMs)) };
}

/** What happens to a delivery that was not attempted because of a fault on the sender's side. */
export function deferral(reason: DeferralReason, dueAt: number, ageMs: number, maxAgeSeconds: number): NextStep {
  return ageMs > maxAgeSeconds * 1000 ? { status: 'dead', reason: 'expired' } : { status: 'pending', dueAt, reason };
}

export function retryAfterMs(header: string | undefined, now: number): number {
  const value = header?.trim() ?? '';
  // Date.parse() finds a date in almost anything, so it only sees what starts with a weekday, as HTTP dates do.
  // They are all in GMT, though the asctime form does not say so.
  const waitMs = /^[a-z]{3}/i.test(value) ? Date.parse(value.replace(/(\d)$/, '$1 GMT')) - now : Number(value) * 1000;
  return waitMs > 0 ? Math.min(waitMs, MAX_RETRY_AFTER_MS) : 0;
}

import type { AttemptResult } from '../model/attempt.js';
import type { EndpointHealth } from '../model/endpoint.js';
import type { Settings } from '../model/options.js';
import { MAX_RETRY_AFTER_MS, retryAfterMs } from './outcome.js';

type Breaker = Settings['breaker'];

const MIN_COOLDOWN_MS = 1000;
/** Two stray failures days apart do not disable an endpoint: it must also have failed a whole schedule's worth. */
const MIN_FAILURES_TO_DISABLE = 10;
/** These statuses refuse the caller or the URL. Any other 4xx refuses one event, and shows that the receiver is up. */
const ABOUT_THE_ENDPOINT = new Set([401, 403, 404, 405, 407, 408, 410, 429]);

export const isSuccess = (status = 0) => status >= 200 && status < 300;
const isRejection = (status = 0) => status >= 400 && status < 500 && !ABOUT_THE_ENDPOINT.has(status);
/** The answers on which Standard Webhooks advises a sender to slow down. */
export const isOverload = (status = 0) => status === 429 || status === 502 || status === 504;

const isInOutage = (outage: number) => outage % 2 === 1;
export const currentOrNextOutage = (outage: number) => (isInOutage(outage) ? outage : outage + 1);

/** An endpoint's health after one more attempt. It is the same object if nothing changed. */
export function nextHealth(
  health: EndpointHealth,
  { status, retryAfter }: Pick<AttemptResult, 'status' | 'retryAfter'>,
  isFirstAttempt: boolean,
  breaker: Breaker,
  now: number,
): EndpointHealth {
  if (isSuccess(status)) {
    if (health.failures === 0 && !isInOutage(health.outage)) return health;
    const outage = currentOrNextOutage(health.outage) + 1;
    return { ...health, failures: 0, faults: 0, failingSince: null, outage, openUntil: null };
  }
  const failingSince = health.failingSince ?? now;
  const outage = currentOrNextOutage(health.outage);
  const failed = { ...health, failures: health.failures + 1, failingSince, outage, openUntil: null };
  if (isRejection(status)) return { ...failed, faults: 0 };

  const faults = health.faults + 1;
  // The cooldown is as long as the endpoint has been failing, which doubles it at each failed probe.
  const cooldownMs = Math.min(Math.max(now - failingSince, MIN_COOLDOWN_MS), breaker.maxCooldownSeconds * 1000);
  // A 503 makes the endpoint rest only on a first attempt. On a retry it can mean that this one event is still being
  // handled, which is how an inbox answers.
  const askedMs = isOverload(status) || (status === 503 && isFirstAttempt) ? retryAfterMs(retryAfter, now) : 0;
  return {
    ...failed,
    faults,
    openUntil: faults < breaker.failures ? null : now + Math.ceil(cooldownMs),
    restUntil: askedMs > 0 ? Math.max(restsUntil(failed, breaker, now), now + Math.ceil(askedMs)) : health.restUntil,
  };
}

/**
 * Nothing is sent before this time. A stored time that is further off than any rest could be means that the clock was
 * put back, and is ignored.
 */
export function restsUntil(
  { openUntil, restUntil }: Pick<EndpointHealth, 'openUntil' | 'restUntil'>,
  breaker: Breaker,
  now: number,
): number {
  const within = (time: number | null, mostMs: number) => (time !== null && time <= now + mostMs + 60_000 ? time : 0);
  return Math.max(within(openUntil, breaker.maxCooldownSeconds * 1000), within(restUntil, MAX_RETRY_AFTER_MS));
}

export function hasFailedTooLong({ failures, failingSince }: EndpointHealth, breaker: Breaker, now: number): boolean {
  return (
    failingSince !== null &&
    failures >= Math.min(MIN_FAILURES_TO_DISABLE, breaker.failures) &&
    now - failingSince >= breaker.disableAfterSeconds * 1000
  );
}

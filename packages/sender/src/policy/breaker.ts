import type { EndpointHealth } from '../model/endpoint.js';
import type { Settings } from '../model/options.js';

type Breaker = Settings['breaker'];

const MIN_COOLDOWN_MS = 1000;

const HEALTHY: EndpointHealth = { failures: 0, failingSince: null, openUntil: null };

/** An endpoint's health after one more attempt. */
export function nextHealth(health: EndpointHealth, succeeded: boolean, breaker: Breaker, now: number): EndpointHealth {
  if (succeeded) return HEALTHY;
  const failures = health.failures + 1;
  const failingSince = health.failingSince ?? now;
  if (failures < breaker.failures) return { failures, failingSince, openUntil: null };
  // Resting for as long as it has been failing doubles the cooldown at each failed probe.
  const cooldownMs = Math.min(Math.max(now - failingSince, MIN_COOLDOWN_MS), breaker.maxCooldownSeconds * 1000);
  return { failures, failingSince, openUntil: now + Math.ceil(cooldownMs) };
}

/** How many requests the breaker lets an endpoint have in flight: any number, one probe, or none. */
export function breakerSlots({ openUntil }: EndpointHealth, now: number): number {
  if (openUntil === null) return Number.POSITIVE_INFINITY;
  return openUntil <= now ? 1 : 0;
}

/** Two stray failures days apart do not disable an endpoint: it must also have failed a whole schedule's worth. */
const MIN_FAILURES_TO_DISABLE = 10;

export function hasFailedTooLong({ failures, failingSince }: EndpointHealth, breaker: Breaker, now: number): boolean {
  return (
    failingSince !== null &&
    failures >= Math.min(MIN_FAILURES_TO_DISABLE, breaker.failures) &&
    now - failingSince >= breaker.disableAfterSeconds * 1000
  );
}

import { WebhookError } from '@hookseal/protocol';

/** Refuses a signed time further from now than the tolerance, in either direction. Both edges are inside. */
export function checkWindow(timestampMs: number, nowMs: number, toleranceSeconds: number): void {
  const ageMs = nowMs - timestampMs;
  if (Math.abs(ageMs) <= toleranceSeconds * 1000) return;
  const seconds = Math.ceil(Math.abs(ageMs) / 1000);
  const wrongUnit = timestampMs > nowMs * 500 || nowMs > timestampMs * 500;
  const fix = wrongUnit
    ? 'Check for seconds and milliseconds swapped, by the sender or by `now`.'
    : 'Check both clocks, and that the sender signs each attempt afresh.';
  throw new WebhookError(
    ageMs > 0 ? 'timestamp_too_old' : 'timestamp_too_new',
    `The signature is valid, but its time is ${seconds} s in the ${ageMs > 0 ? 'past' : 'future'} ` +
      `and toleranceSeconds is ${toleranceSeconds}. ${fix}`,
  );
}

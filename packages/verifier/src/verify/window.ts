import { requireOption, WebhookError } from '@hookseal/protocol';

export const DEFAULT_TOLERANCE_SECONDS = 300;

/** The options that decide whether a signed time is recent enough. */
export interface WindowOptions {
  /** How far the signed time may be from now, in either direction. Default: the scheme's own, or 300. */
  toleranceSeconds?: number | undefined;
  /** The clock, in milliseconds since 1970. Default: `Date.now`. */
  now?: (() => number) | undefined;
}

/** Checks the window's options and fills in the defaults. */
export function windowOf(
  options: WindowOptions,
  defaultSeconds = DEFAULT_TOLERANCE_SECONDS,
): { toleranceSeconds: number; now: () => number } {
  // Date is looked up on each call, so that a fake clock installed later is seen.
  const { toleranceSeconds = defaultSeconds, now = () => Date.now() } = options;
  requireOption(
    Number.isFinite(toleranceSeconds) && toleranceSeconds > 0,
    'toleranceSeconds must be a finite number above 0. To verify an old request, set `now` to the time it came.',
  );
  requireOption(typeof now === 'function', 'now must be a function, such as Date.now.');
  return { toleranceSeconds, now };
}

/** Refuses a signed time too far ahead of now, or too far behind. Both edges are inside. */
export function checkWindow(timestampMs: number, nowMs: number, aheadSeconds: number, behindSeconds: number): void {
  const ageMs = nowMs - timestampMs;
  const toleranceSeconds = ageMs > 0 ? behindSeconds : aheadSeconds;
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

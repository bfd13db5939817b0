import type { Attempt, Finding } from './hypothesis.js';

const UNITS = [
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
] as const;

/** Describes an authentic request whose signed time is outside the replay window. */
export function clockSkew(signedAt: Date, { nowMs }: Attempt): Finding {
  const ageMs = nowMs - signedAt.getTime();
  const seconds = Math.ceil(Math.abs(ageMs) / 1000);
  const unit = UNITS.find(([, size]) => seconds >= 2 * size);
  const roughly = unit ? ` (about ${Math.round(seconds / unit[1])} ${unit[0]})` : '';
  const isWrongUnit = signedAt.getTime() > nowMs * 500 || nowMs > signedAt.getTime() * 500;
  return {
    cause: 'clock_skew',
    skewSeconds: Math.sign(ageMs) * seconds,
    message: `The request was signed ${seconds} s${roughly} in the ${ageMs > 0 ? 'past' : 'future'}.`,
    fix: isWrongUnit
      ? 'Check whether the sender swaps seconds and milliseconds.'
      : `Check both clocks, and that each attempt is signed afresh. To verify a saved request, pass --now ${signedAt.toISOString()}.`,
  };
}

import { malformedHeader } from './headers.js';

// No sign, fraction or leading zero is allowed. Each time then has one spelling, so an attacker cannot move a digit
// into it from a neighbouring signed field.
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,15})$/;
const RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:\d\d)$/;

const UNIT_MS = { seconds: 1000, milliseconds: 1 };
export const TIME_UNITS = ['seconds', 'milliseconds', 'rfc3339'] as const;
/** How a time is written. */
export type TimeUnit = (typeof TIME_UNITS)[number];

/** Writes a time in the unit that a scheme uses. */
export function formatTimestamp(timestampMs: number, unit: TimeUnit): string {
  return unit === 'rfc3339' ? new Date(timestampMs).toISOString() : String(Math.floor(timestampMs / UNIT_MS[unit]));
}

/** The time in milliseconds, or NaN for text that is not a time in that unit. */
export function timeOf(text: string, unit: TimeUnit): number {
  if (unit === 'rfc3339') return RFC_3339.test(text) ? Date.parse(text) : Number.NaN;
  return WHOLE_NUMBER.test(text) ? Number(text) * UNIT_MS[unit] : Number.NaN;
}

/** A timestamp header's time in milliseconds. */
export function parseTimestamp(text: string, unit: TimeUnit, headerName: string): number {
  const timestampMs = timeOf(text, unit);
  if (!Number.isNaN(timestampMs)) return timestampMs;
  throw malformedHeader(headerName, unit === 'rfc3339' ? 'an RFC 3339 time' : `a whole number of ${unit} since 1970`);
}

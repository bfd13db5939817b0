import { malformedHeader } from './headers.js';

export const UNIT_MS = { seconds: 1000, milliseconds: 1 };
export type TimeUnit = keyof typeof UNIT_MS;

// No sign, fraction or leading zero: a time has one spelling, so a digit cannot move in from a neighbouring field.
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,15})$/;

export function formatTimestamp(timestampMs: number, unit: TimeUnit): string {
  return String(Math.floor(timestampMs / UNIT_MS[unit]));
}

/** A timestamp header's time in milliseconds. */
export function parseTimestamp(text: string, unit: TimeUnit, headerName: string): number {
  if (!WHOLE_NUMBER.test(text)) throw malformedHeader(headerName, `a whole number of ${unit} since 1970`);
  return Number(text) * UNIT_MS[unit];
}

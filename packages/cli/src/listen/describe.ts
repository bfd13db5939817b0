import { isUtf8 } from 'node:buffer';
import { describeDiagnosis } from '../diagnosis/diagnose.js';
import { layOutJson } from '../input/json-layout.js';
import { printableLine } from '../terminal/printable.js';
import type { Arrival } from './inspect.js';

const MAX_SHOWN_CHARACTERS = 64 * 1024;

/** A request for a person to read. All that the sender wrote is indented, so it cannot pass for another request. */
export function describeArrival(arrival: Arrival): string {
  const { time, method, path, status, reason, type, id, error, diagnosis } = arrival;
  const title = [time, method, path, status, reason === 'handled' ? 'verified' : reason, type, id].filter(Boolean);
  const details = error ? [error.message, ...(diagnosis ? describeDiagnosis(diagnosis) : [])] : bodyLines(arrival.body);
  return [title.join(' '), ...details.map((line) => `  ${line}`), ''].map(printableLine).join('\n');
}

function bodyLines(body: Buffer): string[] {
  if (body.length === 0) return [];
  if (!isUtf8(body)) return [`(${body.length} bytes that are not UTF-8; --json has them)`];
  const text = layOutJson(body.toString(), '  ', ' ') ?? body.toString();
  const lines = text.slice(0, MAX_SHOWN_CHARACTERS).split('\n');
  return text.length > MAX_SHOWN_CHARACTERS ? [...lines, `(cut short; --json has all ${body.length} bytes)`] : lines;
}

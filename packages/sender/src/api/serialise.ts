import { SenderError } from '../model/errors.js';

/** JSON.stringify writes each of these as `{}`, whatever it holds. */
const OPAQUE = [Map, Set, Promise, Error, RegExp, ArrayBuffer, Blob, Headers, URLSearchParams];

/** An event's data as JSON. Refuses a value whose content would be dropped without a word. */
export function serialise(data: unknown, what: string): string {
  let why: string;
  try {
    const json: string | undefined = JSON.stringify(data);
    if (json === undefined) why = `it is a ${typeof data}`;
    else {
      // JSON.stringify writes a value that it loses as `null` or `{}`. Looking for those two is far cheaper than using a
      // replacer.
      const lost = (json.includes('null') || json.includes('{}')) && findLoss(data);
      if (!lost) return json;
      why = `it holds ${lost}`;
    }
  } catch (error) {
    why = explain(error);
  }
  throw new SenderError(
    'invalid_input',
    `${what}: data cannot be written as JSON (${why}). Pass plain values, or json.`,
  );
}

function findLoss(value: unknown): string | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : 'NaN or Infinity';
  if (typeof value !== 'object' || value === null) return undefined;
  if (value instanceof Date && Number.isNaN(value.getTime())) return 'an invalid Date';
  if (typeof (value as { toJSON?: unknown }).toJSON === 'function') return undefined;
  if (value.constructor !== Object && !Array.isArray(value)) {
    const kind = OPAQUE.find((each) => value instanceof each);
    if (kind) return `an instance of ${kind.name}`;
  }
  for (const child of Object.values(value)) {
    const lost = findLoss(child);
    if (lost) return lost;
  }
  return undefined;
}

/** Explains the error without using its message, which can quote the data. */
function explain(error: unknown): string {
  const message = error instanceof Error ? error.message : '';
  if (message.includes('call stack')) return 'it is nested too deeply';
  if (message.includes('circular')) return 'it is circular';
  if (message.includes('BigInt')) return 'it holds a BigInt';
  return 'a toJSON() method or a getter threw, or it is too large';
}

import { randomUUID } from 'node:crypto';
import { parseExactly } from '@hookseal/protocol';
import { failure } from './limits.js';

/** Converting a bigint takes more than linear time. */
const MAX_DIGITS = 1000;
/** Marks a bigint's digits while they are held as a string. The mark is random, so no event can imitate it. */
const MARK = randomUUID();
const MARKED = new RegExp(`"${MARK}(-?\\d+)"`, 'g');
const PLAIN = /^\[object (Object|Array)\]$/;

/** `JSON.parse`, but an integer that a number cannot hold is a bigint. */
export function readJson(text: string): unknown {
  const rounded = JSON.parse(text);
  return /\d{16}/.test(text) ? withBigints(parseExactly(text), rounded) : rounded;
}

/**
 * Compares two parses of the same JSON. A value that is a string in one and a number in the other was a large integer,
 * and becomes a bigint.
 */
function withBigints(exact: unknown, rounded: unknown): unknown {
  if (typeof exact === 'string' && typeof rounded === 'number') {
    if (exact.length > MAX_DIGITS) throw failure(`The event holds an integer of over ${MAX_DIGITS} digits.`);
    return BigInt(exact);
  }
  if (typeof exact !== 'object' || exact === null) return exact;
  const [members, others] = [exact, rounded] as [Record<string, unknown>, Record<string, unknown>];
  for (const key of Object.keys(members)) members[key] = withBigints(members[key], others[key]);
  return members;
}

/** `JSON.stringify`, but a bigint is written as its digits, and a value whose content would be lost is refused. */
export function writeJson(value: unknown): string {
  const json: string | undefined = JSON.stringify(value, keepExact);
  if (json === undefined) throw failure("The transform's result has no JSON value.");
  return json.replace(MARKED, '$1');
}

function keepExact(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // This reads `this[key]` and not `value`, because many programs give BigInt a toJSON() that makes it a string.
  if (typeof this[key] === 'bigint') return `${MARK}${this[key]}`;
  if (typeof value === 'number' && !Number.isFinite(value)) {
    throw failure("The transform's result holds NaN or Infinity, which JSON cannot carry.");
  }
  if (typeof value === 'object' && value !== null && !PLAIN.test(Object.prototype.toString.call(value))) {
    throw failure("The transform's result holds a Map, a Set, a Promise or the like, which JSON cannot carry.");
  }
  return value;
}

import { parseExactly } from '@hookseal/protocol';
import type { Comparison, Condition } from './filter-syntax.js';

/** How `parseExactly()` gives an integer that a number cannot hold. */
const LONG_INTEGER = /^-?[1-9]\d{15,99}$/;
const decoder = new TextDecoder();

/** What a filter looks at: the body as JSON, or nothing if it is not. */
export function documentOf(body: Uint8Array): unknown {
  try {
    return parseExactly(decoder.decode(body));
  } catch {
    return undefined;
  }
}

const member = (value: unknown, name: string) =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && Object.hasOwn(value, name)
    ? (value as Record<string, unknown>)[name]
    : undefined;

/** `undefined` is a field that is absent. */
export function matches(condition: Condition, value: unknown): boolean {
  switch (condition.op) {
    case 'and':
      return condition.of.every((each) => matches(each, value));
    case 'or':
      return condition.of.some((each) => matches(each, value));
    case 'not':
      return !matches(condition.of, value);
    case 'exists':
      return value !== undefined;
    default:
      return Array.isArray(value) ? value.some((item) => holds(condition, item)) : holds(condition, value);
  }
}

function holds(condition: Condition, value: unknown): boolean {
  if (condition.op === 'fields') return condition.of.every(([name, each]) => matches(each, member(value, name)));
  if (condition.op === 'oneOf') return condition.values.has(value);
  if ('text' in condition) return typeof value === 'string' && value[condition.op](condition.text);
  return 'bound' in condition && compares(condition.op, value, condition.bound);
}

function compares(op: Comparison, value: unknown, bound: string | number): boolean {
  const sides = [value, bound].map((side) =>
    typeof side === 'string' && LONG_INTEGER.test(side) ? BigInt(side) : side,
  );
  const areNumbers = sides.every((side) => typeof side === 'number' || typeof side === 'bigint');
  if (!areNumbers && (typeof value !== 'string' || typeof bound !== 'string')) return false;
  const [left, right] = (areNumbers ? sides : [value, bound]) as [number, number];
  return op === '$gt' ? left > right : op === '$gte' ? left >= right : op === '$lt' ? left < right : left <= right;
}

/** A field that must have one of some values for a filter to match. Filters are looked up by it. */
export interface Anchor {
  path: string[];
  values: ReadonlySet<unknown>;
}

/** Chooses the deepest anchor of a condition, since that is likely to match the fewest events. */
export function anchorOf(condition: Condition, path: string[] = []): Anchor | undefined {
  if (condition.op === 'oneOf') return { path, values: condition.values };
  const anchors =
    condition.op === 'and'
      ? condition.of.map((each) => anchorOf(each, path))
      : condition.op === 'fields'
        ? condition.of.map(([name, each]) => anchorOf(each, [...path, name]))
        : [];
  return anchors.filter((anchor) => anchor !== undefined).sort((a, b) => b.path.length - a.path.length)[0];
}

/** Every value that a filter would find at a path. */
export function valuesAt(document: unknown, path: string[]): unknown[] {
  return path.reduce((values, name) => values.flatMap((value) => member(value, name)), [document].flat());
}

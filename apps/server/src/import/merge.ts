import { createHash } from 'node:crypto';
import type { Baseline } from '@hookseal/sender/internal';

/** An object's settings by name, in a form in which equal settings are equal values. */
export type Fields = Record<string, unknown>;

/** A JSON replacer that sorts an object's members, and trims text as the sender does, so that neither counts as a difference. */
function canonical(_: string, value: unknown): unknown {
  if (typeof value === 'string') return value.trim();
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const digestOf = (value: unknown) =>
  createHash('sha256')
    .update(JSON.stringify(value, canonical) ?? '')
    .digest('base64url')
    .slice(0, 22);

const ABSENT = digestOf(undefined);

export interface Merge {
  /** Changed at Svix alone since the last import. */
  taken: string[];
  /** Changed in both places, and differently. */
  conflicts: string[];
  /** Changed here alone. */
  kept: string[];
}

/**
 * Compares each field at Svix (`theirs`) and here (`ours`) with the baseline, which holds a digest of each value that
 * Svix had at the last import.
 */
export function merge(baseline: Baseline, theirs: Fields, ours: Fields): Merge {
  const result: Merge = { taken: [], conflicts: [], kept: [] };
  for (const field of Object.keys({ ...theirs, ...baseline })) {
    const [was, there, here] = [baseline[field] ?? ABSENT, digestOf(theirs[field]), digestOf(ours[field])];
    if (there !== here) result[there === was ? 'kept' : here === was ? 'taken' : 'conflicts'].push(field);
  }
  return result;
}

/** The baseline for the next import. An `unsettled` field keeps its old digest, so that the next import looks at it again. */
export function baselineAfter(baseline: Baseline, theirs: Fields, unsettled: readonly string[]): Baseline {
  const digests = Object.keys({ ...theirs, ...baseline }).map((field) => [
    field,
    unsettled.includes(field) ? (baseline[field] ?? ABSENT) : digestOf(theirs[field]),
  ]);
  return Object.fromEntries(digests.filter(([, digest]) => digest !== ABSENT));
}

export const pick = <From extends Fields>(from: From, names: readonly string[]) =>
  Object.fromEntries(Object.entries(from).filter(([name]) => names.includes(name))) as Partial<From>;

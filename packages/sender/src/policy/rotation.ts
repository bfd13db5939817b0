import type { KeyState } from '../model/key.js';

interface Timed {
  id: string;
  state: KeyState;
  retire_at: number | null;
}

/** A key stops signing at its time, whether or not it has been purged yet. */
export function stateAt({ state, retire_at }: Timed, now: number): KeyState {
  return state === 'retiring' && retire_at !== null && retire_at <= now ? 'retired' : state;
}

/**
 * The keys that sign, in order. Where a format has room for one signature only, the oldest comes first: during an
 * overlap, a receiver that has not yet installed the new key must go on working.
 */
export function signingKeys<Key extends Timed & { activated_at: number | null }>(
  keys: readonly Key[],
  signsWithEveryKey: boolean,
  now: number,
): Key[] {
  const age = (key: Key) => (key.state === 'active' ? Number.MAX_SAFE_INTEGER : (key.activated_at ?? 0));
  const oldestFirst = keys
    .filter((key) => ['active', 'retiring'].includes(stateAt(key, now)))
    .sort((left, right) => age(left) - age(right) || left.id.localeCompare(right.id));
  return signsWithEveryKey ? oldestFirst.reverse() : oldestFirst.slice(0, 1);
}

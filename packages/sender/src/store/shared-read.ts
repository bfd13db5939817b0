import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Program, Sql } from './database.js';
import type { Store } from './store.js';

const KEYS_PER_READ = 250;

/**
 * Lets callers share a read. It takes keys until it has its connection, so the slower the database, the more share it,
 * and reads do not queue up ahead of commits. (`batched()` would close the batch before that wait.) The answer is never
 * stale, because the read starts after all who share it have asked.
 */
export function sharedRead<Found>(
  { publisher }: Pick<Store, 'publisher'>,
  read: (sql: Sql, keys: string[]) => Program<Map<string | null, Found>>,
): (key: string) => Promise<Found | undefined> {
  let open: { keys: Set<string>; found: Promise<Map<string | null, Found>> } | undefined;

  async function readFor(keys: Set<string>) {
    const close = () => {
      if (open?.keys === keys) open = undefined;
    };
    await nextTurn();
    try {
      return await publisher.run((sql) => {
        close();
        return read(sql, [...keys]);
      });
    } finally {
      close();
    }
  }

  return async (key) => {
    if (!open || open.keys.size >= KEYS_PER_READ) {
      const keys = new Set<string>();
      open = { keys, found: readFor(keys) };
    }
    open.keys.add(key);
    return (await open.found).get(key);
  };
}

import { setImmediate as nextTurn } from 'node:timers/promises';
import { batched } from '@hookseal/protocol';
import type { Program, Sql } from './database.js';
import type { Store } from './store.js';

const CALLS_PER_READ = 250;

/**
 * Lets callers share a read, in which equal keys are read once. A read takes more keys until it has its connection, so
 * the slower the database is, the more callers share it, and reads do not queue up ahead of commits. The answer is never
 * stale, because the read starts after all who share it have asked.
 */
export function sharedRead<Found>(
  { publisher }: Pick<Store, 'publisher'>,
  read: (sql: Sql, keys: string[]) => Program<Map<string | null, Found>>,
): (key: string) => Promise<Found | undefined> {
  return batched<string, Found | undefined>(
    async (_, close) => {
      const found = await publisher.run((sql) => read(sql, [...new Set(close())]));
      return close().map((key) => found.get(key));
    },
    {
      most: CALLS_PER_READ,
      atOnce: Infinity,
      schedule: (begin) => void nextTurn().then(begin),
      staysOpen: true,
      mayBeOwn: () => false,
    },
  );
}

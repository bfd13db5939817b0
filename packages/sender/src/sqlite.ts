import type { Store } from './model/handles.js';
import { sqliteStore as open, type SqliteStoreOptions } from './store/sqlite/store.js';

export type { SqliteStoreOptions };

/**
 * Keeps a sender's state in a SQLite file, for the processes of one machine.
 *
 * @example
 * const sender = createSender({ store: sqliteStore({ path: 'webhooks.db' }), masterKeys });
 */
export function sqliteStore(options: SqliteStoreOptions): Store {
  return open(options);
}

import type { Store } from './model/handles.js';
import type { PostgresStoreOptions } from './store/postgres/options.js';
import { postgresStore as open } from './store/postgres/store.js';

export type { PostgresStoreOptions };

/**
 * Keeps a sender's state in PostgreSQL, for any number of processes.
 *
 * @example
 * const sender = createSender({ store: postgresStore({ connectionString: process.env.DATABASE_URL }), masterKeys });
 */
export function postgresStore(options: PostgresStoreOptions): Store {
  return open(options);
}

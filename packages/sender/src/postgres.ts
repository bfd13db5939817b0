export type { PostgresStoreOptions } from './store/postgres/options.js';
export { postgresStore } from './store/postgres/store.js';

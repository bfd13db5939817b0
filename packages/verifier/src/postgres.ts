export type { QueryText } from './inbox/postgres/driver.js';
export type { PostgresClient, PostgresPool } from './inbox/postgres/pg-driver.js';
export { postgresInbox } from './inbox/postgres/postgres-inbox.js';
export type { PostgresJs } from './inbox/postgres/postgres-js-driver.js';
export { type PostgresInboxOptions, postgresInboxSchema } from './inbox/postgres/tables.js';
export type { PostgresTransaction } from './inbox/postgres/transaction.js';

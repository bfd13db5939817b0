export type { PostgresPool } from './inbox/postgres/connections.js';
export { postgresInbox } from './inbox/postgres/postgres-inbox.js';
export { type PostgresInboxOptions, postgresInboxSchema } from './inbox/postgres/tables.js';
export type { PostgresQueryable, PostgresTransaction } from './inbox/postgres/transaction.js';

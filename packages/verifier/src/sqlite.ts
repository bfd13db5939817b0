export type { SqliteDatabase } from './inbox/sqlite/connection.js';
export { type SqliteInboxOptions, sqliteInbox } from './inbox/sqlite/sqlite-inbox.js';
export { sqliteInboxSchema } from './inbox/sqlite/statements.js';
export type { SqliteTransaction } from './inbox/sqlite/transaction.js';

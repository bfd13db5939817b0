export type { BetterSqliteDatabase } from './inbox/sqlite/drivers/better-sqlite3.js';
export type { BunSqliteDatabase } from './inbox/sqlite/drivers/bun-sqlite.js';
export type { DurableObjectSqlite } from './inbox/sqlite/drivers/durable-object.js';
export type { NodeSqliteDatabase } from './inbox/sqlite/drivers/node-sqlite.js';
export { sqliteInboxSchema } from './inbox/sqlite/schema.js';
export type { Synchronous } from './inbox/sqlite/sqlite-inbox.js';
export {
  type SqliteDatabase,
  type SqliteInboxOptions,
  type SqliteTransaction,
  sqliteInbox,
} from './inbox/sqlite/sqlite-inbox.js';

import { postgresInbox } from '@hookseal/verifier/postgres';
import { redisInbox } from '@hookseal/verifier/redis';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import Database from 'better-sqlite3';
import { Redis } from 'ioredis';
import pg from 'pg';

/** Each store as an application opens it. `writeEffect` writes in the shared transaction, then calls `inside`. */
export const openInbox = {
  sqlite(path) {
    const db = new Database(path);
    const writeEffect = (tx, id, inside) =>
      tx.whenFree(() => {
        db.prepare('INSERT INTO effects VALUES (?)').run(id);
        inside();
      });
    return { inbox: sqliteInbox(db), writeEffect, close: () => db.close() };
  },
  postgres(url) {
    const pool = new pg.Pool({ connectionString: url });
    const writeEffect = (tx, id, inside) => tx.query('INSERT INTO effects VALUES ($1)', [id]).then(inside);
    return { inbox: postgresInbox(pool), writeEffect, close: () => pool.end() };
  },
  redis(url) {
    const redis = new Redis(url).on('error', () => {});
    return { inbox: redisInbox(redis), close: () => redis.disconnect() };
  },
};

import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe } from 'vitest';
import { tempDir } from '../../../../test-support/temp-dir.js';

/**
 * Each kind makes an empty database for the current test: `config` opens a store on it (see open-store.ts), and
 * `query` runs SQL on it behind the sender's back.
 */
export const sqlite = {
  name: 'SQLite',
  async create() {
    const path = join(tempDir(), 'webhooks.db');
    async function query(text) {
      const db = new Sqlite(path);
      try {
        const statement = db.prepare(text);
        return statement.reader ? statement.all() : statement.run();
      } finally {
        db.close();
      }
    }
    return { config: { sqlite: { path } }, query };
  },
};

/** The conformance suite is every test declared through this. */
export function onEveryStore(declare) {
  for (const kind of [sqlite]) describe(kind.name, () => declare(kind));
}

import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { Connection } from '../src/store/sqlite/connection.js';
import { scenario } from './support/harness.js';
import { sqlite } from './support/stores.js';

test('commits survive power loss', async () => {
  const connection = new Connection((await sqlite.create()).config.sqlite.path);
  await connection.configure();
  expect(connection.db.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(connection.db.pragma('synchronous', { simple: true })).toBe(2);
  connection.db.close();
});

test("the store waits for the host's transaction without blocking it, and outlives its rollback", async () => {
  const { database, send, until } = await scenario(sqlite);
  const host = new Sqlite(database.config.sqlite.path);
  onTestFinished(() => host.close());
  host.exec('begin immediate');
  const sent = send();
  // A busy wait would hold this timer back until the send had failed.
  expect(await Promise.race([sent, sleep(50, 'waiting')])).toBe('waiting');
  host.exec('rollback');
  await until(await sent, { status: 'succeeded' });
});

import { createInspector } from '@hookseal/verifier';
import { sqliteInbox, sqliteInboxSchema } from '@hookseal/verifier/sqlite';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';

test('a count is exact below 100,000 events, and stops there', async () => {
  const db = new Database(':memory:').exec(sqliteInboxSchema);
  onTestFinished(() => db.close());
  const add = (source, count) =>
    db.exec(`WITH RECURSIVE series (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM series LIMIT ${count})
      INSERT INTO hookseal_inbox_events (source, identity, phase, first_seen_ms, due_ms, expires_ms, place)
      SELECT '${source}', 'id:' || n, 'completed', n, n, ${Number.MAX_SAFE_INTEGER}, 0 FROM series`);
  const inspector = createInspector(sqliteInbox(db));
  add('billing', 99_999);
  expect(await inspector.counts()).toMatchObject({ completed: 99_999, capped: false });
  add('orders', 2);
  expect(await inspector.counts()).toMatchObject({ completed: 100_000, capped: true });
});

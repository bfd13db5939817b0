import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from './database.js';

const AUDIT_RETENTION_MS = 365 * 86_400_000;
const INTERVAL_MS = 3_600_000;
/** Small enough that a request never waits long behind one deletion. */
const BATCH = 1000;

/** Removes expired links and old audit entries, now and every hour. Returns the function that stops it. */
export function startPruning(db: Database): () => Promise<unknown> {
  let stopped = false;

  async function prune(): Promise<void> {
    const now = Date.now();
    const links = db.selectFrom('hookseal_server_portal_links').select('id').where('expires_at', '<=', now);
    const entries = db
      .selectFrom('hookseal_server_audit')
      .select('seq')
      .where('at', '<', now - AUDIT_RETENTION_MS);
    for (const deletion of [
      db.deleteFrom('hookseal_server_portal_links').where('id', 'in', links.limit(BATCH)),
      db.deleteFrom('hookseal_server_audit').where('seq', 'in', entries.limit(BATCH)),
    ]) {
      while ((await deletion.executeTakeFirst()).numDeletedRows >= BATCH && !stopped) await nextTurn();
    }
  }

  // What a failed round leaves, the next removes; check() is what reports an outage.
  const round = () => prune().catch(() => {});
  let running = round();
  const timer = setInterval(() => {
    running = running.then(round);
  }, INTERVAL_MS).unref();
  return () => {
    stopped = true;
    clearInterval(timer);
    return running;
  };
}

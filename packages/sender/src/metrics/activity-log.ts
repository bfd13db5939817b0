import { setImmediate as nextTurn } from 'node:timers/promises';
import { ALL_TENANTS, addTallies, type Tally } from '../store/catalog/activity.js';
import type { Database } from '../store/database.js';

const TALLIES_PER_COMMIT = 100;

/**
 * Counts attempts by the minute, so that a chart never reads the attempt log. It is written every few seconds and
 * beside the hot path, so a crash loses those seconds from the chart, and from nothing else.
 */
export class ActivityLog {
  #tallies = new Map<string, Tally>();

  count(tenant: string, startedAt: number, succeeded: boolean, durationMs: number): void {
    const minute = Math.floor(startedAt / 60_000);
    const tally = tallyIn(this.#tallies, tenant, minute);
    tally[succeeded ? 'succeeded' : 'failed']++;
    tally.total_ms += durationMs;
    tally.max_ms = Math.max(tally.max_ms, durationMs);
  }

  async flush(database: Database): Promise<void> {
    const tallies = this.#tallies;
    this.#tallies = new Map();
    for (const own of [...tallies.values()]) {
      const overall = tallyIn(tallies, ALL_TENANTS, own.minute);
      for (const field of ['succeeded', 'failed', 'total_ms'] as const) overall[field] += own[field];
      overall.max_ms = Math.max(overall.max_ms, own.max_ms);
    }
    for (const rest = [...tallies.values()]; rest.length > 0; await nextTurn()) {
      const batch = rest.splice(0, TALLIES_PER_COMMIT);
      await database.write((sql) => addTallies(sql, batch), 'limits');
    }
  }
}

function tallyIn(tallies: Map<string, Tally>, tenant: string, minute: number): Tally {
  const key = `${minute} ${tenant}`;
  let tally = tallies.get(key);
  if (!tally) {
    tally = { tenant, minute, succeeded: 0, failed: 0, total_ms: 0, max_ms: 0 };
    tallies.set(key, tally);
  }
  return tally;
}

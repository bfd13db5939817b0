import { deleteStrayActivity } from '../erasure/tenant.js';
import type { Database } from '../store/database.js';
import { ALL_TENANTS, addTallies, NO_ATTEMPTS, type Tally } from '../store/records/activity.js';
import { minuteOf } from '../store/records/events.js';

/** Writing a row also counts its tenant's backlog, so one commit writes only a few rows. */
const TALLIES_PER_COMMIT = 20;

export const saveTallies = (database: Database, tallies: Tally[]) =>
  database.batch((sql) => [addTallies(sql, tallies), deleteStrayActivity(sql, tallies)], 'activity');

/**
 * Counts attempts by the minute, so that a chart never reads the attempt log. It is written every few seconds and
 * beside the hot path, so a crash loses those seconds from the chart, and from nothing else.
 */
export class ActivityLog {
  /** By minute, and then by tenant. */
  readonly #minutes = new Map<number, Map<string, Tally>>();

  count(tenant: string, startedAt: number, succeeded: boolean, durationMs: number): void {
    add(this.#tallyOf(tenant, minuteOf(startedAt)), Number(succeeded), Number(!succeeded), durationMs, durationMs);
  }

  async flush(database: Database): Promise<void> {
    const all = () => [...this.#minutes.values()].flatMap((tallies) => [...tallies.values()]);
    for (const own of all())
      add(this.#tallyOf(ALL_TENANTS, own.minute), own.succeeded, own.failed, own.total_ms, own.max_ms);
    const rest = all();
    this.#minutes.clear();
    while (rest.length > 0) await saveTallies(database, rest.splice(0, TALLIES_PER_COMMIT));
  }

  #tallyOf(tenant: string, minute: number): Tally {
    let tally = this.#minutes.get(minute)?.get(tenant);
    if (!tally) {
      tally = { tenant, minute, ...NO_ATTEMPTS };
      this.#minutes.set(minute, (this.#minutes.get(minute) ?? new Map()).set(tenant, tally));
    }
    return tally;
  }
}

function add(tally: Tally, succeeded: number, failed: number, totalMs: number, maxMs: number): void {
  tally.succeeded += succeeded;
  tally.failed += failed;
  tally.total_ms += totalMs;
  tally.max_ms = Math.max(tally.max_ms, maxMs);
}

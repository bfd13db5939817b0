// Notes the backlog whether or not anything is attempted. Only a change is written, since a chart carries the last count
// forward. So a tenant whose backlog stands still costs one row a day.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import { hasCode } from '../model/errors.js';
import { ROW_COUNT_CAP } from '../model/rules.js';
import { isDelivering, listProcesses } from '../store/ownership.js';
import { NO_ATTEMPTS } from '../store/records/activity.js';
import { type BacklogCount, countOverall, countSome, lastTenantNumber } from '../store/records/backlogs.js';
import { minuteOf } from '../store/records/events.js';
import { recordFirstUses } from '../store/records/first-use.js';
import { countBacklog } from '../store/records/stats.js';
import { saveTallies } from './activity-log.js';

/** Under a minute, so that none is skipped. */
export const BACKLOG_INTERVAL_MS = 50_000;
const SETTLE_MS = 3000;
/** If there are more tenants than this, each minute covers a different part of them. */
const TENANTS_PER_ROUND = 10_000;
const TENANTS_PER_READ = 100;
/** A backlog that stands still is noted again after this long, or the retention would remove its only row. */
const REPEAT_MINUTES = 24 * 60;

export async function recordBacklogs({ store: { chores }, settings }: Context, signal?: AbortSignal): Promise<void> {
  async function save(counts: BacklogCount[]): Promise<void> {
    const minute = minuteOf(settings.now());
    const tallies = counts
      .filter(
        ({ backlog, noted, noted_in }) =>
          backlog !== (noted ?? 0) || (backlog > 0 && minute - (noted_in ?? 0) >= REPEAT_MINUTES),
      )
      .map(({ tenant, backlog }) => ({ tenant, minute, backlog, ...NO_ATTEMPTS }));
    if (tallies.length > 0) await saveTallies(chores, tallies);
  }

  await save([await chores.read(countOverall)]);
  await recordFirstUses(chores, signal);
  const last = await chores.read(lastTenantNumber);
  const turns = Math.max(1, Math.ceil(last / TENANTS_PER_ROUND));
  const from = (minuteOf(settings.now()) % turns) * TENANTS_PER_ROUND;
  const end = Math.min(last, from + TENANTS_PER_ROUND);
  for (let after = from; after < end && !signal?.aborted; after += TENANTS_PER_READ) {
    const counts = await chores.read((sql) => countSome(sql, after, after + TENANTS_PER_READ));
    for (const large of counts.filter(({ backlog }) => backlog >= ROW_COUNT_CAP)) {
      await nextTurn();
      if (signal?.aborted) return;
      large.backlog = await chores.read((sql) => countBacklog(sql, large.tenant));
    }
    await save(counts);
    await nextTurn();
  }
}

/**
 * For a process that does not deliver. Call the returned function after changing a queue. It then records the backlogs,
 * if no process is delivering.
 */
export function backlogStandIn(context: Context): () => void {
  let isPlanned = false;
  let nextAt = 0;
  async function record(): Promise<void> {
    [isPlanned, nextAt] = [false, performance.now() + BACKLOG_INTERVAL_MS];
    if (!(await listProcesses(context.store.chores)).some(isDelivering)) await recordBacklogs(context);
  }
  const run = () => record().catch((error) => hasCode(error, 'stopped') || context.signals.report(error));
  return () => {
    if (!isPlanned) setTimeout(run, Math.max(SETTLE_MS, nextAt - performance.now())).unref();
    isPlanned = true;
  };
}

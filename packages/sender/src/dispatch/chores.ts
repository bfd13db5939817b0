import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.js';
import { EXPIRY_INTERVAL_MS, expirePayloads } from '../erasure/expiry.js';
import { checkMasterKeys } from '../keys/check-master-keys.js';
import { BACKLOG_INTERVAL_MS, recordBacklogs } from '../metrics/backlog-log.js';
import { recordFirstUses } from '../store/records/first-use.js';
import { lapsedKeys, purgeLapsedKeys } from '../store/records/keys.js';
import { prune } from '../store/retention.js';
import { dropAbandonedNotices, keepNoticesOn, Notifier } from './notifier.js';

/** A chore rests this many times as long as it ran, so it takes a small share of the time even with very many endpoints. */
const REST_FACTOR = 10;
const MAX_REST_MS = 5000;
const ACTIVITY_INTERVAL_MS = 5000;
const FIRST_USE_INTERVAL_MS = 5000;
const RETENTION_INTERVAL_MS = 5 * 60_000;

export interface Chores {
  firstRound: Promise<unknown>;
  /** Only where notices are on. */
  notifier: Notifier | undefined;
  stop(): Promise<unknown>;
}

/** The upkeep that a delivering process does beside delivering. Each chore runs at once, and then at its interval. */
export function startChores(context: Context): Chores {
  const { store, settings, keyring, signals, activityLog } = context;
  const stopping = new AbortController();
  const { signal } = stopping;
  const report = (error: unknown) => void (signal.aborted || signals.report(error));
  const firstRuns: Promise<unknown>[] = [];

  async function repeat(intervalMs: number, chore: () => Promise<unknown>): Promise<void> {
    for (let round = 0; !signal.aborted; round++) {
      const [began, run] = [performance.now(), chore().catch(report)];
      if (round === 0) firstRuns.push(run);
      await run;
      const restMs = Math.min((performance.now() - began) * REST_FACTOR, MAX_REST_MS);
      await sleep(Math.max(intervalMs, restMs), undefined, { signal }).catch(() => {});
    }
  }

  const notifier = settings.notifications && new Notifier(context, settings.notifications, signal);
  const chores = [
    repeat(settings.pollIntervalSeconds * 4000, () => purgeKeys(context)),
    repeat(ACTIVITY_INTERVAL_MS, () => activityLog.flush(store.chores)),
    repeat(BACKLOG_INTERVAL_MS, () => recordBacklogs(context, signal)),
    repeat(FIRST_USE_INTERVAL_MS, () => recordFirstUses(store.chores, signal)),
    settings.payloadMaxAgeSeconds && repeat(EXPIRY_INTERVAL_MS, () => expirePayloads(context, store.chores, signal)),
    repeat(RETENTION_INTERVAL_MS, () => prune(store.chores, settings, signal)),
    repeat(RETENTION_INTERVAL_MS, () => (notifier ? keepNoticesOn(context) : dropAbandonedNotices(context, signal))),
    notifier && repeat(settings.pollIntervalSeconds * 4000, () => notifier.round()),
    // Reports a missing master key at once, and not only when a delivery first needs it.
    store.chores.read((sql) => checkMasterKeys(sql, keyring)).catch(signals.report),
  ];
  return {
    firstRound: Promise.all(firstRuns),
    notifier,
    stop() {
      stopping.abort();
      return Promise.all(chores);
    },
  };
}

async function purgeKeys({ store: { chores }, settings, signals }: Context): Promise<void> {
  if ((await chores.read((sql) => lapsedKeys(sql, settings.now()))).length === 0) return;
  for (const notice of await chores.write((sql) => purgeLapsedKeys(sql, settings.now())))
    signals.emit('keyChanged', notice);
}

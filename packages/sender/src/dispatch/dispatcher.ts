import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.js';
import { checkMasterKeys } from '../keys/check-master-keys.js';
import type { Lane } from '../model/lane.js';
import { lapsedKeys, purgeLapsedKeys } from '../store/catalog/keys.js';
import { prune } from '../store/retention.js';
import { Loop } from './loop.js';
import { poll } from './poll.js';

/** A chore rests this many times as long as it ran, so that with very many endpoints it still takes a small share. */
const REST_FACTOR = 10;
const MAX_REST_MS = 5000;
const ACTIVITY_INTERVAL_MS = 5000;
const RETENTION_INTERVAL_MS = 5 * 60_000;

export interface Dispatcher {
  wake(lanes: Lane[]): void;
  stop(graceMs: number): Promise<void>;
}

/** Delivers until stopped: the loop, and the chores around it. */
export function startDispatcher(shared: Context): Dispatcher {
  const context = { ...shared, store: { ...shared.store, database: shared.store.reserved ?? shared.store.database } };
  const loop = new Loop(context);
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(intervalMs: number, chore: () => Promise<unknown>): Promise<void> {
    while (!signal.aborted) {
      const began = performance.now();
      await chore().catch(context.signals.report);
      const restMs = Math.min((performance.now() - began) * REST_FACTOR, MAX_REST_MS);
      await sleep(Math.max(intervalMs, restMs), undefined, { signal }).catch(() => {});
    }
  }

  const { store, settings, keyring, signals, activityLog } = context;
  const pollMs = settings.pollIntervalSeconds * 1000;
  const chores = [
    repeat(pollMs, () => poll(context, loop, signal)),
    repeat(pollMs * 4, () => purgeKeys(context)),
    repeat(ACTIVITY_INTERVAL_MS, () => activityLog.flush(store.database)),
    repeat(RETENTION_INTERVAL_MS, () => prune(store.database, settings, signal)),
    // Says so at once, and not only when a delivery first needs the missing key.
    store.database.read((sql) => checkMasterKeys(sql, keyring)).catch(signals.report),
  ];
  const stopListening = store.wakeups?.listen((lanes) => loop.wake(lanes));

  return {
    wake: (lanes) => loop.wake(lanes),
    async stop(graceMs) {
      stopping.abort();
      await Promise.all([loop.stop(graceMs), stopListening?.(), ...chores]);
      await activityLog.flush(store.database).catch(signals.report);
    },
  };
}

async function purgeKeys({ store: { database }, settings, signals }: Context): Promise<void> {
  if ((await database.read((sql) => lapsedKeys(sql, settings.now()))).length === 0) return;
  for (const notice of await database.write((sql) => purgeLapsedKeys(sql, settings.now())))
    signals.emit('keyChanged', notice);
}

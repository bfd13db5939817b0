import { setImmediate as nextTurn } from 'node:timers/promises';
import { withDeadline } from '@hookseal/protocol';
import type { Context } from '../context.js';
import { checkMasterKeys } from '../keys/check-master-keys.js';
import { CHOSEN, dueSince } from '../model/job.js';
import { isDelivering, listProcesses } from '../store/ownership.js';
import { waitingLanes } from '../store/queue.js';
import { oldestFanOut } from '../store/records/fan-outs.js';
import { probeWrite } from '../store/records/stats.js';

const HEALTH_LIMIT_MS = 3000;

export type HealthCheck = { ok: true } | { ok: false; error: string };

/** Whether work is moving. */
export interface Progress {
  /** How long the delivery that has been due longest has waited, leaving out paused endpoints. Null if none is due. */
  oldestDueSeconds: number | null;
  /** When a process that delivers was last seen, by the store's clock. Null if none ever was. */
  lastSeenAt: Date | null;
}

export interface Health {
  ok: boolean;
  store: HealthCheck;
  limiter: HealthCheck;
  masterKeys: HealthCheck;
  /** Not ok if deliveries are due and no process is delivering. */
  delivery: HealthCheck & Progress;
}

export async function readProgress({ store, settings }: Context) {
  const now = settings.now();
  let oldest = (await store.database.read(oldestFanOut)) ?? Number.POSITIVE_INFINITY;
  for await (const page of waitingLanes(store.queue)) {
    for (const { status, fresh, timed } of page) {
      if (status !== 'active') continue;
      if (fresh) oldest = Math.min(oldest, dueSince(fresh));
      if (timed && timed.dueAt <= Math.max(now, CHOSEN)) oldest = Math.min(oldest, dueSince(timed));
    }
    await nextTurn();
  }
  const processes = await listProcesses(store.database);
  const lastSeen = Math.max(0, ...processes.map(({ seen_at }) => seen_at));
  return {
    oldestDueSeconds: Number.isFinite(oldest) ? Math.max(0, now - oldest) / 1000 : null,
    lastSeenAt: lastSeen > 0 ? new Date(lastSeen) : null,
    isAnyoneDelivering: processes.some(isDelivering),
  };
}

export async function checkHealth(context: Context): Promise<Health> {
  const { store, limiter, keyring } = context;
  function noAnswer(): Error {
    const { migration } = store.pulse;
    if (!migration) return new Error(`There was no answer in ${HEALTH_LIMIT_MS / 1000} s.`);
    return new Error(`The stored data is being upgraded: ${migration.step}, ${migration.done} of ${migration.total}.`);
  }
  const check = (probe: Promise<unknown>): Promise<HealthCheck> =>
    withDeadline(probe, HEALTH_LIMIT_MS, noAnswer).then(
      () => ({ ok: true }),
      (error: Error) => ({ ok: false, error: error.message }),
    );
  let progress: Progress = { oldestDueSeconds: null, lastSeenAt: null };

  async function checkDelivery(): Promise<void> {
    const { isAnyoneDelivering, ...found } = await readProgress(context);
    progress = found;
    if (found.oldestDueSeconds === null || isAnyoneDelivering) return;
    throw new Error('Work is not moving: deliveries are due, and no process is delivering. Start one that does.');
  }

  async function checkStore(): Promise<void> {
    await store.database.write(probeWrite, 'limits');
    // A full disk may still accept that small write, so the latest real commits are checked too.
    const { failure } = store.pulse;
    if (failure) throw new Error(`Work is not moving. ${failure.message}`);
  }

  const windows = [{ name: 'health', limit: 1e9, windowSeconds: 1 }];
  const checks = await Promise.all([
    check(checkStore()),
    check(limiter.take({ tenant: '', windows, count: 1 })),
    check(store.database.read((sql) => checkMasterKeys(sql, keyring))),
    check(checkDelivery()),
  ]);
  const [stored, limited, opened, delivery] = checks;
  return {
    ok: checks.every(({ ok }) => ok),
    store: stored,
    limiter: limited,
    masterKeys: opened,
    delivery: { ...delivery, ...progress },
  };
}

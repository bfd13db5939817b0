import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Settings } from '../model/options.js';
import type { Signals } from '../model/signals.js';
import { WITHDRAW_BATCH, withdraw } from './catalog/withdraw.js';
import type { Store } from './store.js';

/** Ends the pending deliveries that an endpoint will not get, one small commit after another. */
export async function withdrawAll(
  { store, settings, signals }: { store: Store; settings: Settings; signals: Signals },
  endpoint: number,
  maxBatches: number,
): Promise<void> {
  for (let batch = 0; batch < maxBatches; batch++) {
    const now = settings.now();
    const expiredBefore = Math.floor(now - settings.maxAgeSeconds * 1000);
    const ended = await store.database.write((sql) => withdraw(sql, endpoint, expiredBefore, now));
    for (const { id, tenant, eventId, eventType, endpointId, attemptCount, status, reason, createdAt } of ended) {
      if (status !== 'dead' || reason === null) continue;
      const notice = { deliveryId: id, tenant, eventId, eventType, endpointId, attemptCount };
      signals.emit('deadLettered', { ...notice, reason, ageSeconds: (now - createdAt.getTime()) / 1000 });
    }
    await nextTurn();
    if (ended.length < WITHDRAW_BATCH) return;
  }
}

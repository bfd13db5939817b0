import type { Settings } from '../model/options.js';
import type { Signals } from '../model/signals.js';
import type { Database } from './database.js';
import { toDelivery } from './records/deliveries.js';
import { type Holding, withdraw } from './records/withdraw.js';

/** Ends one batch of the deliveries that an endpoint will not get, and tells the host. Resolves to how many. */
export async function withdrawSome(
  database: Database,
  { settings, signals }: { settings: Settings; signals: Signals },
  endpoint: number,
  holding: Holding,
): Promise<number> {
  const now = settings.now();
  const expiredBefore = Math.floor(now - settings.maxAgeSeconds * 1000);
  const ended = await database.write((sql) => withdraw(sql, endpoint, holding, expiredBefore, now));
  for (const { id, tenant, eventId, eventType, endpointId, attemptCount, ...delivery } of ended.map(toDelivery)) {
    const { status, reason, isTest, createdAt } = delivery;
    if (status !== 'dead' || reason === null || isTest) continue;
    const notice = { deliveryId: id, tenant, eventId, eventType, endpointId, attemptCount };
    signals.emit('deadLettered', { ...notice, reason, ageSeconds: (now - createdAt.getTime()) / 1000 });
  }
  return ended.length;
}

import { createSender, type Sender, type SenderOptions } from '@hookseal/sender';
import type { Database, Engine } from './databases.js';
import { type BenchEvent, type Deliverer, inBatches, inParallel } from './workload.js';

const CONCURRENT_SENDS = 64;
/** Fixed, since a database that one process builds is opened by another. */
const MASTER_KEY = Buffer.alloc(32, 'bench').toString('base64');

type Feed = (sender: Sender, events: BenchEvent[]) => Promise<void>;

export const bySendMany: Feed = (sender, events) => inBatches(events, (batch) => sender.sendMany(batch));
export const bySend: Feed = (sender, events) => inParallel(events, CONCURRENT_SENDS, (event) => sender.send(event));

/** The sender at its defaults, except that it may reach the sink on loopback. */
export function senderOn(database: Database, options: Partial<SenderOptions> = {}): Sender {
  const egress = { allowLoopback: true, ...options.egress };
  return createSender({ ...options, store: database.store(), masterKeys: [MASTER_KEY], egress });
}

interface Variant {
  /** A prepared database to start from. Its endpoints are moved to this measurement's sink. */
  from?: string;
  algorithm?: 'hmac' | 'ed25519';
  ca?: string;
}

export function hookseal(engine: Engine, feed: Feed, { from, algorithm, ca }: Variant = {}) {
  return (async (routes) => {
    const database = await engine({ from });
    const sender = senderOn(database, { egress: { ca } });
    for (const { tenant, type, url } of routes) {
      if (from) {
        const [last] = (await sender.deliveries.list({ tenant, eventType: type, limit: 1 })).items;
        await sender.endpoints.update({ tenant, id: last?.endpointId as string, url });
      } else await sender.endpoints.create({ tenant, url, events: [type], algorithm });
    }
    await sender.start();
    return {
      sender,
      send: (events: BenchEvent[]) => feed(sender, events),
      commits: database.commits,
      close: () => sender.close().finally(database.remove),
    };
  }) satisfies Deliverer;
}

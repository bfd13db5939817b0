import { setTimeout as sleep } from 'node:timers/promises';
import { createSender } from '@hookseal/sender';
import { postgresStore } from '@hookseal/sender/postgres';

// Delivers, and sends its own events from `from` on, reporting how far it has come. A successor may repeat a batch.
const { store, options, producer, from, until, tenants, types } = JSON.parse(process.argv[2]);
const BATCH = 50;
const LINES = 400;
const sender = createSender({ store: postgresStore(store), ...options });
sender.on('error', () => {});

async function persist(call) {
  for (; ; await sleep(50)) {
    try {
      return await call();
    } catch (error) {
      if (error.code !== 'store_unavailable') throw error;
    }
  }
}

function eventOf(n) {
  const line = n % LINES < LINES / 2 ? `${producer}-${n % LINES}` : undefined;
  return {
    tenant: `tenant-${n % tenants}`,
    type: `kind${Math.floor(n / tenants) % types}`,
    idempotencyKey: `${producer}-${n}`,
    orderingKey: line,
    data: { key: `${producer}-${n}`, line, place: Math.floor(n / LINES) },
  };
}

await persist(() => sender.start());
for (let next = from; next < until; next += BATCH) {
  await persist(() => sender.sendMany(Array.from({ length: BATCH }, (_, index) => eventOf(next + index))));
  process.send(next + BATCH);
  await sleep(40);
}

import { createSender } from '@hookseal/sender';
import { openStore } from './open-store.js';

// Delivers, and sends `count` events of its own, reporting each id only once send() has resolved.
const { store, options, count = 0, tenant } = JSON.parse(process.argv[2]);
const sender = createSender({ store: openStore(store), ...options });
sender.on('error', () => {});
await sender.start();
process.send({ started: true });

let next = 0;
async function produce() {
  while (next < count) process.send(await sender.send({ tenant, type: 'order.created', data: next++ }));
}
await Promise.all(Array.from({ length: 8 }, produce));

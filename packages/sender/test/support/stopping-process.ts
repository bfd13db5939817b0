import { createSender } from '@hookseal/sender';
import { openStore } from './open-store.js';

// Stops with a request in flight, a retry scheduled and a rate limit holding, and then has nothing left to do.
const { store, options, tenant } = JSON.parse(process.argv[2]);
const sender = createSender({ store: openStore(store), ...options });
const retried = new Promise((resolve) => sender.on('retryScheduled', resolve));
await sender.start();
await sender.sendMany([0, 1, 2].map((data) => ({ tenant, type: 'a', data })));
await retried;
await sender.stop({ graceSeconds: 0 });

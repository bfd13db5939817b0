import { createSender } from '@hookseal/sender';
import { postgresStore } from '@hookseal/sender/postgres';

// Stops without closing, and then has nothing left to do. It fails if anything still keeps it alive.
const { store, masterKeys } = JSON.parse(process.argv[2]);
const sender = createSender({ store: postgresStore(store), masterKeys });
await sender.start();
await sender.send({ tenant: 'acme', type: 'order.created', data: {} });
await sender.stop();
setTimeout(() => process.exit(1), 5000).unref();

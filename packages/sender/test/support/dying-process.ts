import { writeSync } from 'node:fs';
import { createSender } from '@hookseal/sender';
import { openStore } from './open-store.js';

// Prints each event's id as soon as send() has resolved. After the last it is killed, with no chance to close its store.
const { store, masterKeys, events } = JSON.parse(process.argv[2]);
const sender = createSender({ store: openStore(store), masterKeys });
for (const event of events) writeSync(1, `${(await sender.send(event)).id}\n`);
process.kill(process.pid, 'SIGKILL');

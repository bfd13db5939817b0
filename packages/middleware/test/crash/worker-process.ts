import { createWorker } from '@hookseal/verifier';
import { openInbox } from './open-inbox.js';

const { store, address } = JSON.parse(process.argv[2]);
const { inbox, writeEffect } = openInbox[store](address);
const die = () => process.kill(process.pid, 'SIGKILL');

createWorker({ inbox, source: 'billing', leaseSeconds: 0.5 }).start(({ id }, { tx }) =>
  writeEffect ? writeEffect(tx, id, die) : die(),
);

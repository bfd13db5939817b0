// The process that serves the API, and that delivers once it is started.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { webhookApi } from '@hookseal/api/node';
import type { Sender } from '@hookseal/sender';
import { serve } from '../child.js';
import { senderOn } from '../delivery/clients/hookseal.js';
import { startMeter, type Usage } from '../delivery/meter.js';

export type ApiCalls = typeof calls;

let sender: Sender;
let stopMeter: () => Usage;

const calls = {
  /** Resolves to the port. */
  async listen(location: string, adminToken: string) {
    sender = senderOn(location);
    await sender.migrate();
    const server = createServer(webhookApi({ sender, adminToken, portal: false }));
    server.keepAliveTimeout = 60_000;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  },
  start: () => sender.start(),
  startMeter() {
    stopMeter = startMeter();
  },
  stopMeter: () => stopMeter(),
  close: () => sender.close({ graceSeconds: 0 }),
};

serve(calls);

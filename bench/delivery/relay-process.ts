// A link with a round trip of a chosen length, in front of a loopback server.
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { serve } from '../child.js';

export type RelayCalls = typeof calls;

const calls = {
  /** Resolves to the port that stands in for `port`. */
  async listen(port: number, delayMs: number) {
    const server = createServer({ noDelay: true }, (near) => {
      const far = connect({ port, host: '127.0.0.1', noDelay: true });
      for (const socket of [near, far]) socket.on('error', () => {});
      near.on('close', () => far.destroy()).pipe(far);
      // A timer cannot be shorter than 1 ms, so the answers bear the whole delay. Spinning would take a core.
      far.on('data', (bytes) => setTimeout(() => near.write(bytes), delayMs));
      far.on('close', () => setTimeout(() => near.end(), delayMs));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  },
};

serve(calls);

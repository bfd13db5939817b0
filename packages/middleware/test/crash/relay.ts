import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';
import { listen } from '../../../../test-support/listen.js';

/** Stands between a driver and its server on loopback, to count round trips or to hold every byte back. */
export async function startRelay(address) {
  const url = new URL(address);
  const port = Number(url.port);
  const sockets = new Set();
  let hung = false;
  let roundTrips = 0;

  const server = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    let asked = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('data', (bytes) => {
        if (from === near && !asked) roundTrips++;
        asked = from === near;
        to.write(bytes);
      });
      from.on('error', () => {}).on('close', () => to.destroy());
      if (hung) from.pause();
    }
  });
  url.port = (await listen(server)).port;
  onTestFinished(() => sockets.forEach((socket) => void socket.destroy()));

  function setHung(value) {
    hung = value;
    for (const socket of sockets) socket[hung ? 'pause' : 'resume']();
  }
  return { address: url.href, roundTrips: () => roundTrips, hang: () => setHung(true), resume: () => setHung(false) };
}

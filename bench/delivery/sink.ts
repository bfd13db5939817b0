// The receiving process. Told how many events to expect, it says "ready", then reports when the last one arrived.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

// Ids, not requests: a contender gains nothing by sending an event twice.
const arrived = new Set<unknown>();
let target = 0;

const server = createServer((req, res) => {
  req.resume().on('end', () => {
    res.writeHead(204).end();
    if (arrived.add(req.headers['webhook-id']).size === target) process.send?.(String(process.hrtime.bigint()));
  });
});

process.on('message', (count: number) => {
  target += count;
  process.send?.('ready');
});
process.on('disconnect', () => process.exit());
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => {
  process.send?.((server.address() as AddressInfo).port);
});

// The receiving process. Told how many deliveries to expect, it says "ready", then reports when the last one arrived.
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { clockMs, type SinkOptions } from './start-sink.js';

const { tls, timeEach }: SinkOptions = JSON.parse(process.argv[2] as string);
// By id and endpoint, not by request: a contender gains nothing by sending an event twice.
const arrived = new Set<string>();
let times: [id: unknown, atMs: number][] = [];
let target = 0;

const receive: RequestListener = (req, res) => {
  req.resume().on('end', () => {
    res.writeHead(204).end();
    const id = req.headers['webhook-id'];
    if (arrived.size === arrived.add(`${id}${req.url}`).size) return;
    if (timeEach) times.push([id, clockMs()]);
    if (arrived.size === target) process.send?.({ lastMs: clockMs(), times });
  });
};
const server = tls ? createTlsServer(tls, receive) : createServer(receive);

process.on('message', (count: number) => {
  arrived.clear();
  [target, times] = [count, []];
  process.send?.('ready');
});
process.on('disconnect', () => process.exit());
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => {
  process.send?.((server.address() as AddressInfo).port);
});

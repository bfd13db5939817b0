import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSender, type Sender } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { type BenchEvent, type Deliverer, inParallel } from './workload.js';

const BATCH_EVENTS = 500;
const CONCURRENT_SENDS = 64;

type Feed = (sender: Sender, events: BenchEvent[]) => Promise<void>;

export const bySendMany: Feed = async (sender, events) => {
  for (let at = 0; at < events.length; at += BATCH_EVENTS) await sender.sendMany(events.slice(at, at + BATCH_EVENTS));
};

export const bySend: Feed = (sender, events) => inParallel(events, CONCURRENT_SENDS, (event) => sender.send(event));

/** The sender on a SQLite file, at its defaults except that it may reach the sink on loopback. */
export function hooksealOnSqlite(feed: Feed): Deliverer {
  return async (routes) => {
    const dir = mkdtempSync(join(tmpdir(), 'hookseal-bench-'));
    process.on('exit', () => rmSync(dir, { recursive: true, force: true }));
    const sender = createSender({
      store: sqliteStore({ path: join(dir, 'bench.db') }),
      masterKeys: [randomBytes(32).toString('base64')],
      egress: { allowLoopback: true },
    });
    await sender.start();
    for (const { tenant, type, url } of routes) await sender.endpoints.create({ tenant, url, events: [type] });
    return { send: (events) => feed(sender, events), close: () => sender.close() };
  };
}

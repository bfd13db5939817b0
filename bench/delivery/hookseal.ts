import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createSender, type Sender, type SenderOptions } from '@hookseal/sender';
import { postgresStore } from '@hookseal/sender/postgres';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { startPostgres } from '../../test-support/servers/postgres.js';
import { type BenchEvent, type Deliverer, inParallel } from './workload.js';

const BATCH_EVENTS = 500;
const CONCURRENT_SENDS = 64;

type Feed = (sender: Sender, events: BenchEvent[]) => Promise<void>;

export const bySendMany: Feed = async (sender, events) => {
  for (let at = 0; at < events.length; at += BATCH_EVENTS) await sender.sendMany(events.slice(at, at + BATCH_EVENTS));
};

export const bySend: Feed = (sender, events) => inParallel(events, CONCURRENT_SENDS, (event) => sender.send(event));

type OpenStore = () => Promise<{ store: SenderOptions['store']; remove(): unknown }>;

export const onSqlite: OpenStore = async () => {
  const dir = mkdtempSync(join(tmpdir(), 'hookseal-bench-'));
  return {
    store: sqliteStore({ path: join(dir, 'bench.db') }),
    remove: () => rmSync(dir, { recursive: true, force: true }),
  };
};

/** A server at its defaults, so every commit is flushed to disk. */
export const onPostgres: OpenStore = async () => {
  const server = await startPostgres();
  return { store: postgresStore({ connectionString: server.url }), remove: server.close };
};

/** The sender at its defaults, except that it may reach the sink on loopback. */
export function hookseal(open: OpenStore, feed: Feed): Deliverer {
  return async (routes) => {
    const { store, remove } = await open();
    const masterKeys = [randomBytes(32).toString('base64')];
    const sender = createSender({ store, masterKeys, egress: { allowLoopback: true } });
    await sender.start();
    for (const { tenant, type, url } of routes) await sender.endpoints.create({ tenant, url, events: [type] });
    return { send: (events) => feed(sender, events), close: () => sender.close().finally(remove) };
  };
}

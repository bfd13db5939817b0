import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { z } from 'zod';
import type { Lane } from '../../model/lane.js';
import type { Wakeups } from '../store.js';
import { type Connections, within } from './connections.js';

/** Commits that notify take turns across the whole server, so there are few of them. */
const DEBOUNCE_MS = 5;
/** PostgreSQL's limit is 8000. */
const PAYLOAD_BYTES = 7900;
/** The poll finds the lanes past this many. */
const MAX_LANES = 2000;
const RECONNECT_MS = 500;
const payload = z.array(z.tuple([z.int().positive(), z.string()]));

interface Route {
  config: pg.PoolConfig;
  connections: Connections;
  channel: string;
  timeoutMs: number;
}

export function postgresWakeups(route: Route): Wakeups & { flush(): Promise<void> } {
  const waiting = new Map<number, string>();
  let sending: Promise<void> | undefined;

  async function send(): Promise<void> {
    while (waiting.size > 0) {
      await sleep(DEBOUNCE_MS);
      const values = [route.channel, payloadsOf(waiting)];
      waiting.clear();
      const text = 'select pg_notify($1, payload) from unnest($2::text[]) as payload';
      await route.connections.use((query) => query(text, values)).catch(() => {});
    }
    sending = undefined;
  }

  return {
    announce(lanes) {
      for (const { endpoint, tenant } of lanes) if (waiting.size < MAX_LANES) waiting.set(endpoint, tenant);
      if (waiting.size > 0) sending ??= send();
    },
    listen(listener) {
      const stopping = new AbortController();
      const done = keepListening(route, listener, stopping.signal);
      return () => {
        stopping.abort();
        return done;
      };
    },
    flush: async () => sending,
  };
}

function payloadsOf(lanes: Map<number, string>): string[] {
  const payloads: string[][] = [];
  let room = 0;
  for (const lane of lanes) {
    const entry = JSON.stringify(lane);
    const bytes = Buffer.byteLength(entry) + 1;
    if (bytes > room) {
      payloads.push([]);
      room = PAYLOAD_BYTES;
    }
    payloads.at(-1)?.push(entry);
    room -= bytes;
  }
  return payloads.map((entries) => `[${entries}]`);
}

async function keepListening(route: Route, listener: (lanes: Lane[]) => void, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const ended = await listenOnce(route, listener, signal).catch(() => 'broken');
    if (ended === 'pooled') return;
    await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
  }
}

async function listenOnce({ config, channel, timeoutMs }: Route, listener: (lanes: Lane[]) => void, stop: AbortSignal) {
  const client = new (config.Client ?? pg.Client)(config) as pg.Client & { processID: number };
  const ending = new AbortController();
  const { signal } = ending;
  const end = () => ending.abort();
  stop.addEventListener('abort', end, { signal });
  client.on('error', end).on('notification', (notice) => listener(lanesOf(notice.payload)));
  const aborted = once(signal, 'abort');
  const ask = <Result>(work: Promise<Result>) => within(timeoutMs, Promise.race([work, aborted]));
  try {
    await ask(client.connect());
    // A pooler makes up its own process id. Behind one, a LISTEN would stay on a connection that others then get.
    const direct = client.query('select where pg_backend_pid() = $1::bigint', [client.processID]);
    if (Object(await ask(direct)).rowCount === 0) return 'pooled';
    while (!signal.aborted) {
      // Repeated, because only a question shows that a silent connection is dead.
      await ask(client.query(`listen ${channel}`));
      await sleep(timeoutMs, undefined, { signal });
    }
    return 'stopped';
  } finally {
    end();
    client.end().catch(() => {});
    // A half-open socket would never answer the goodbye, and would keep the process alive.
    client.connection?.stream.destroy();
  }
}

/** Anyone on the database can notify, so what is not a list of lanes is ignored. */
function lanesOf(text = ''): Lane[] {
  try {
    return payload.parse(JSON.parse(text)).map(([endpoint, tenant]) => ({ endpoint, tenant }));
  } catch {
    return [];
  }
}

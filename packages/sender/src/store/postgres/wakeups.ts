import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { z } from 'zod';
import type { Hint } from '../../model/job.js';
import type { Wakeups } from '../store.js';
import { type Connections, hangUp, within } from './connections.js';
import type { Access } from './options.js';

/** PostgreSQL runs commits that notify one at a time across the whole server, so the sender makes few of them. */
const DEBOUNCE_MS = 5;
/** A hint takes 36 bytes at most, so this many fit in PostgreSQL's limit of 8000 bytes for a notification. */
const HINTS_PER_PAYLOAD = 220;
/** The poll finds the endpoints past this many. */
const MAX_HINTS = 2000;
const RECONNECT_MS = 500;
const payload = z.array(z.tuple([z.int().nonnegative(), z.int().nonnegative()]));

interface Route extends Access {
  connections: Connections;
  channel: string;
  /** Whether a connection can be spared for listening. */
  listens: boolean;
}

export function postgresWakeups(route: Route): Wakeups & { flush(): Promise<void> } {
  const waiting = new Map<number, number>();
  let sending: Promise<void> | undefined;

  async function send(): Promise<void> {
    while (waiting.size > 0) {
      const [hints, payloads] = [[...waiting], [] as string[]];
      waiting.clear();
      while (hints.length > 0) payloads.push(JSON.stringify(hints.splice(0, HINTS_PER_PAYLOAD)));
      const text = 'select pg_notify($1, payload) from unnest($2::text[]) as payload';
      await route.connections.use('sending', (query) => query(text, [route.channel, payloads])).catch(() => {});
      await sleep(DEBOUNCE_MS);
    }
    sending = undefined;
  }

  return {
    announce(hints) {
      for (const [endpoint, from] of hints) {
        const earlier = waiting.get(endpoint);
        if (earlier === undefined ? waiting.size < MAX_HINTS : from < earlier) waiting.set(endpoint, from);
      }
      if (waiting.size > 0) sending ??= send();
    },
    listen(listener) {
      const stopping = new AbortController();
      const done = route.listens ? keepListening(route, listener, stopping.signal) : Promise.resolve();
      return () => {
        stopping.abort();
        return done;
      };
    },
    flush: async () => sending,
  };
}

async function keepListening(route: Route, listener: (hints: Hint[]) => void, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    const ended = await listenOnce(route, listener, signal).catch(() => 'broken');
    if (ended === 'pooled') return;
    await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
  }
}

async function listenOnce(route: Route, listener: (hints: Hint[]) => void, stop: AbortSignal) {
  const { config, onConnect, channel, timeoutMs } = route;
  const client = new (config.Client ?? pg.Client)(config) as pg.Client & { processID: number };
  const ending = new AbortController();
  const { signal } = ending;
  const end = () => ending.abort();
  stop.addEventListener('abort', end, { signal });
  client.on('error', end).on('notification', (notice) => listener(hintsOf(notice.payload)));
  const aborted = once(signal, 'abort');
  const ask = <Result>(work: Promise<Result>) => within(timeoutMs, Promise.race([work, aborted]));
  try {
    await ask(client.connect());
    onConnect(client);
    // A pooler makes up its own process id, which is how one is detected. Behind a pooler, a LISTEN would stay on a
    // connection that other clients then get.
    const direct = client.query('select where pg_backend_pid() = $1::bigint', [client.processID]);
    if (Object(await ask(direct)).rowCount === 0) return 'pooled';
    while (!signal.aborted) {
      // Repeated, because only a query shows that a silent connection is dead.
      await ask(client.query(`listen ${channel}`));
      await sleep(timeoutMs, undefined, { signal });
    }
    return 'stopped';
  } finally {
    end();
    client.end().catch(() => {});
    // A half-open socket would never answer the goodbye, and would keep the process alive.
    hangUp(client);
  }
}

/** Anyone on the database can notify, so what is not a list of hints is ignored. */
function hintsOf(text = ''): Hint[] {
  try {
    return payload.parse(JSON.parse(text));
  } catch {
    return [];
  }
}

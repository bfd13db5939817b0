import pg from 'pg';
import { startChild } from '../child.js';
import { percentile } from '../suite.js';
import type { RelayCalls } from './relay-process.js';

const PROBING_MS = 100;

async function roundTripMs(location: string, probes: number): Promise<number> {
  const client = new pg.Client(location);
  await client.connect();
  const times: number[] = [];
  while (times.length < probes) {
    const start = performance.now();
    await client.query('SELECT 1');
    times.push(performance.now() - start);
  }
  await client.end();
  return percentile(times, 0.5);
}

/** Puts a PostgreSQL database about `delayMs` away. Resolves to its new location, and the time that a query now takes. */
export async function startRelay(location: string, delayMs = 1) {
  const relay = await startChild<RelayCalls>(new URL('./relay-process.ts', import.meta.url));
  const url = new URL(location);
  url.port = String(await relay.call('listen', Number(url.port), delayMs));
  return { location: url.href, figures: { 'ms round trip, idle': await roundTripMs(url.href, PROBING_MS / delayMs) } };
}

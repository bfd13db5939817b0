import { randomBytes } from 'node:crypto';
import { startChild } from '../child.js';
import type { Engine } from '../delivery/databases.js';
import { startRelay } from '../delivery/relay.js';
import type { ApiCalls } from './api-process.js';
import { TEMPLATE } from './fill.js';

export type Api = Awaited<ReturnType<typeof startApi>>;

export interface Listed {
  items: { id: string; createdAt: string }[];
  nextCursor: string | null;
}

/** Serves a copy of the large database from another process. With `linkMs`, the database is that far away. */
export async function startApi(engine: Engine, linkMs?: number) {
  const database = await engine({ from: TEMPLATE });
  const { location } = linkMs ? await startRelay(database.location, linkMs) : database;
  const { call } = await startChild<ApiCalls>(new URL('./api-process.ts', import.meta.url));
  const token = randomBytes(32).toString('hex');
  const port = await call('listen', location, token);

  async function ask<Answer = Listed>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<Answer> {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(`http://127.0.0.1:${port}/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path} was answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  return { ask, call, close: () => call('close').then(database.remove) };
}

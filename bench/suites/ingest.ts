import { createRequire } from 'node:module';
import { startServer } from '@hookseal/server';
import express from 'express';
import { onPostgres } from '../delivery/databases.js';
import { startSink } from '../delivery/sink.js';
import { hasPostgres, scratch, sharePostgres } from '../fixtures.js';
import { type Load, requestsPerSecond, serveAndLoad } from '../middleware/requests.js';
import { orderOfSize } from '../payload.js';
import type { Comparison } from '../suite.js';

const TENANT = '/api/v1/tenants/acme';
const JSON_TYPE = { 'content-type': 'application/json' };
const SIZES = { '1 KB': 1024, '100 KB': 100 * 1024 };

type Request = Omit<Load, 'port' | 'headers'>;

/** The same event through each API. Svix's clients put an Idempotency-Key on every POST. */
function requestsOf(bytes: number): Record<'v1' | 'svix', Request> {
  const [type, data] = ['order.created', orderOfSize(bytes)];
  const common = { status: 202, warmUpMs: 1700 };
  return {
    v1: { ...common, path: `${TENANT}/events`, body: JSON.stringify({ type, data }) },
    svix: {
      ...common,
      path: '/api/v1/app/acme/msg',
      body: JSON.stringify({ eventType: type, payload: data }),
      uniqueHeader: 'idempotency-key',
    },
  };
}

/** Each event is sent with a service key, and queued for one endpoint. Only the role `all` also delivers it. */
async function ingest(request: Request, role: 'api' | 'all', engine?: typeof onPostgres): Promise<number> {
  const [sink, database] = await Promise.all([startSink(), engine?.()]);
  // The server's own pino, logging at its default level to a file, since stdout carries the result.
  const pino = createRequire(new URL('../../apps/server/', import.meta.url))('pino');
  const server = await startServer({
    port: 0,
    role,
    dataDir: scratch(`server-${process.pid}`),
    databaseUrl: database?.location,
    masterKeys: [Buffer.alloc(32, 'ingest').toString('base64')],
    allowLoopback: true,
    svixApi: true,
    logger: pino(pino.destination(scratch(`server-${process.pid}.log`))),
  });
  const headersOf = (token: string) => ({ ...JSON_TYPE, authorization: `Bearer ${token}` });
  async function create(path: string, body: object) {
    const init = { method: 'POST', headers: headersOf(server.adminToken), body: JSON.stringify(body) };
    const response = await fetch(`${server.url}${path}`, init);
    if (!response.ok) throw new Error(`POST ${path} was answered ${response.status}.`);
    return (await response.json()) as { token: string };
  }
  try {
    await create(`${TENANT}/endpoints`, { url: sink.origins[0] });
    const { token } = await create('/api/v1/service-keys', { name: 'producer', scopes: ['events:write'] });
    return await requestsPerSecond({ ...request, headers: headersOf(token), port: Number(new URL(server.url).port) });
  } finally {
    await server.close();
    await database?.remove();
  }
}

function bareExpress(request: Request): Promise<number> {
  const app = express().post(request.path, express.json({ limit: '1mb' }), (_req, res) => {
    res.status(202).json({ id: 'msg_bench' });
  });
  return serveAndLoad(app, { ...request, headers: JSON_TYPE });
}

export const comparisons: Comparison[] = Object.entries(SIZES).map(([size, bytes]) => {
  const { v1, svix } = requestsOf(bytes);
  return {
    title: `Ingest of ${size} events through the HTTP API`,
    unit: 'requests/s',
    baseline: 'bare Express JSON route',
    targets: [{ of: /not delivering/, ratio: 0.7 }],
    prepare: sharePostgres,
    contenders: {
      '/api/v1 on SQLite, not delivering': () => ingest(v1, 'api'),
      "Svix's API on SQLite, not delivering": () => ingest(svix, 'api'),
      ...(hasPostgres && {
        '/api/v1 on PostgreSQL, not delivering': () => ingest(v1, 'api', onPostgres),
        "Svix's API on PostgreSQL, not delivering": () => ingest(svix, 'api', onPostgres),
      }),
      '/api/v1 on SQLite, delivering too': () => ingest(v1, 'all'),
      'bare Express JSON route': () => bareExpress(v1),
    },
  };
});

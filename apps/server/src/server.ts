import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createSender, type SenderOptions } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { type Logger, pino } from 'pino';
import { createApp } from './app.js';
import { openDataDir } from './data-dir.js';

const HOST = '127.0.0.1';
// Far longer than an honest request takes, and inside the 30 s that orchestrators allow before SIGKILL.
const REQUEST_DRAIN_MS = 10_000;
const IDLE_SWEEP_MS = 25;

export interface ServerOptions {
  /** Default 8080; 0 picks a free port. */
  port?: number;
  /** Holds the database and the generated secrets. Default `.hookseal`. */
  dataDir?: string;
  /** Default: generated once into `admin-token` in `dataDir`. */
  adminToken?: string;
  /** Development only: permits endpoints on loopback, over http. */
  allowLoopback?: boolean;
  /** The sender's retry policy. */
  retry?: SenderOptions['retry'];
  /** Default: JSON lines on standard output. */
  logger?: Logger;
}

export interface RunningServer {
  url: string;
  adminToken: string;
  /** Finishes the requests and deliveries in flight, then closes the database. Safe to call again. */
  close(): Promise<void>;
}

/**
 * Starts the reference sender: the HTTP API on loopback, and delivery.
 *
 * @example
 * const server = await startServer({ port: 0, dataDir: './data' });
 * await fetch(`${server.url}/api/v1/tenants/acme/endpoints`, {
 *   headers: { authorization: `Bearer ${server.adminToken}` },
 * });
 * await server.close();
 */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { port = 8080, dataDir = '.hookseal', allowLoopback = false, retry, logger = pino() } = options;
  const { databasePath, masterKey, adminToken, adminTokenPath } = openDataDir(dataDir, options.adminToken);
  const sender = createSender({
    store: sqliteStore({ path: databasePath }),
    masterKeys: [masterKey],
    egress: { allowLoopback },
    retry,
  });
  sender.on('error', (err) => logger.error({ err }, 'sender error'));
  sender.on('deadLettered', (delivery) => logger.warn({ delivery }, 'dead letter'));

  const http = createServer(createApp({ sender, adminToken, logger }));
  const shutDown = async () => {
    await Promise.all([drain(http), sender.stop()]);
    await sender.close();
  };
  try {
    await sender.migrate();
    await listen(http, port);
    await sender.start();
  } catch (error) {
    await shutDown();
    throw error;
  }

  const url = `http://${HOST}:${(http.address() as AddressInfo).port}`;
  logger.info({ url, databasePath, adminTokenPath, allowLoopback }, 'listening');
  let closed: Promise<void> | undefined;
  return { url, adminToken, close: () => (closed ??= shutDown()) };
}

async function listen(http: Server, port: number): Promise<void> {
  try {
    await once(http.listen(port, HOST), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Error(`Cannot listen on ${HOST}:${port} (${code}). Set PORT to a free port.`, { cause });
  }
}

async function drain(http: Server): Promise<void> {
  // close() ends only the connections that are idle now; one that is busy would be kept alive after its answer.
  const sweep = setInterval(() => http.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => http.closeAllConnections(), REQUEST_DRAIN_MS);
  http.prependListener('request', (_req, res) => res.setHeader('connection', 'close'));
  await new Promise((resolve) => http.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

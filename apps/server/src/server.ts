import { setMaxListeners } from 'node:events';
import { createServer } from 'node:http';
import { webhookApi } from '@hookseal/api/node';
import { pino } from 'pino';
import { createApp } from './app.js';
import { drain, listen } from './listener.js';
import { openSender } from './open-sender.js';
import { healthRoutes } from './operations/health.js';
import { createMetrics } from './operations/metrics.js';
import type { ServerOptions } from './options.js';
import { loadAdminToken } from './secrets.js';

/** This is longer than a load balancer's idle timeout. Otherwise the balancer could reuse a connection just as we close it. */
const KEEP_ALIVE_MS = 65_000;
const TIMEOUTS = {
  keepAliveTimeout: KEEP_ALIVE_MS,
  headersTimeout: 20_000,
  // This is a last resort. The API has shorter deadlines of its own, for a body's wait for memory and for its upload.
  requestTimeout: 115_000,
  // How often Node looks for requests that have passed these timeouts. Its default is every 30 s.
  connectionsCheckingInterval: 1000,
};

/** What `startServer()` resolves to. */
export interface RunningServer {
  /** Where it listens, such as `http://127.0.0.1:8080`. */
  url: string;
  /** The bearer token that may do everything, whether it was given or generated. */
  adminToken: string;
  /** Finishes the requests and deliveries in flight, then closes the database. Safe to call again. */
  close(): Promise<void>;
}

/**
 * Starts the reference sender: the HTTP API, the console and delivery.
 *
 * @example
 * const server = await startServer({ port: 0, dataDir: './data' });
 * await fetch(`${server.url}/api/v1/tenants/acme/endpoints`, {
 *   headers: { authorization: `Bearer ${server.adminToken}` },
 * });
 * await server.close();
 */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { port = 8080, host = '127.0.0.1', role = 'all', databaseUrl, logger = pino() } = options;
  const { adminToken, adminTokenPath } = loadAdminToken(options);
  const metrics = createMetrics();
  const { sender, close: closeSender } = await openSender(options, logger, { meterProvider: metrics.meterProvider });
  metrics.watch(sender);

  const http = createServer(TIMEOUTS);
  let url = '';
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const shutDown = async () => {
    stopping.abort();
    await Promise.all([drain(http), sender.stop()]);
    await closeSender();
  };

  try {
    const publicUrl = () => options.publicUrl ?? url;
    const served = {
      sender,
      adminToken,
      logger,
      publicUrl,
      portal: options.portal,
      svix: options.svixApi,
      report: { role },
      signal: stopping.signal,
    };
    const api = role === 'worker' ? undefined : webhookApi(served);
    const app = createApp({
      api,
      health: healthRoutes(sender, logger),
      metrics: metrics.handler,
      metricsToken: options.metricsToken ?? adminToken,
      logger,
    });
    // Express's own work on a request costs as much as storing an event, and the API needs none of it.
    http.on('request', (req, res) => (api && req.url?.startsWith('/api/v1/') ? api(req, res) : app(req, res)));
    url = await listen(http, port, host);
    if (role !== 'api') await sender.start();
  } catch (error) {
    await shutDown();
    throw error;
  }

  logger.info({ url, role, store: databaseUrl ? 'postgres' : 'sqlite', adminTokenPath }, 'listening');
  let closed: Promise<void> | undefined;
  return { url, adminToken, close: () => (closed ??= shutDown()) };
}

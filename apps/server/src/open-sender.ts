import { setTimeout as sleep } from 'node:timers/promises';
import { createSender, type Sender, SenderError, type SenderOptions } from '@hookseal/sender';
import { internalsOf } from '@hookseal/sender/internal';
import { redisLimiter } from '@hookseal/sender/redis';
import type { Logger } from 'pino';
import { databaseFile } from './data-folder.js';
import { ServerError } from './errors.js';
import { migrateAndLog } from './operations/migration-log.js';
import type { ServerOptions } from './options.js';
import { loadMasterKeys } from './secrets.js';

const PRUNE_INTERVAL_MS = 3_600_000;

/** Prunes the records that the API adds. A process that delivers does this already, so only one with the role `api` runs this. */
async function keepAccessPruned(sender: Sender, logger: Logger, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    await internalsOf(sender)
      ?.access.prune(signal)
      .catch((err) => logger.error({ err }, 'pruning failed'));
    await sleep(PRUNE_INTERVAL_MS, undefined, { signal, ref: false }).catch(() => {});
  }
}

/** The sender that the options describe, migrated and not yet started. `close` ends its connections too. */
export async function openSender(
  options: ServerOptions,
  logger: Logger,
  metrics?: SenderOptions['metrics'],
): Promise<{ sender: Sender; close(): Promise<void> }> {
  const { databaseUrl, maxConnections, redisUrl, allowLoopback, retry, sender: tuning = {} } = options;
  const masterKeys = loadMasterKeys(options);
  // Only the drivers in use are loaded.
  const store = databaseUrl
    ? (await import('@hookseal/sender/postgres')).postgresStore({ connectionString: databaseUrl, maxConnections })
    : (await import('@hookseal/sender/sqlite')).sqliteStore({ path: databaseFile(options) });
  const redis = redisUrl ? new (await import('ioredis')).Redis(redisUrl) : undefined;
  // Redis's errors are ignored here. The sender reports an outage when it matters, and /health/ready shows it.
  redis?.on('error', () => {});

  try {
    const sender = createSender({
      ...tuning,
      defaultScheme: tuning.defaultScheme ?? (options.svixApi ? 'svix' : undefined),
      retry: retry ?? tuning.retry,
      egress: allowLoopback === undefined ? tuning.egress : { ...tuning.egress, allowLoopback },
      limiter: redis && redisLimiter(redis),
      store,
      masterKeys,
      metrics,
    });
    sender.on('error', (err) => logger.error({ err }, 'sender error'));
    sender.on('deadLettered', (delivery) => logger.warn({ delivery }, 'dead letter'));
    sender.on('endpointDisabled', (endpoint) => logger.warn({ endpoint }, 'endpoint disabled'));
    await migrateAndLog(sender, logger);
    const closing = new AbortController();
    const pruning = options.role === 'api' ? keepAccessPruned(sender, logger, closing.signal) : undefined;
    async function close(): Promise<void> {
      closing.abort();
      await pruning;
      await sender.close().finally(() => redis?.disconnect());
    }
    return { sender, close };
  } catch (error) {
    redis?.disconnect();
    await store.close();
    if (!(error instanceof SenderError && error.code === 'invalid_option')) throw error;
    throw new ServerError('invalid_option', `HOOKSEAL_SENDER_OPTIONS is not valid. ${error.message}`);
  }
}

import { pino } from 'pino';
import { optionsFromEnv } from './config.js';
import { startServer } from './server.js';

const logger = pino();

function fail(error: unknown): void {
  logger.fatal(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
}

async function run(): Promise<void> {
  if (process.argv.length > 2) {
    throw new Error(
      'hookseal-server takes no arguments. Configure it with PORT, HOOKSEAL_DATA_DIR, HOOKSEAL_ADMIN_TOKEN and HOOKSEAL_ALLOW_LOOPBACK.',
    );
  }
  // Listening before the start means that an early signal, or a repeated one, still ends in a drain.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const server = await startServer({ ...optionsFromEnv(process.env), logger });
  logger.info({ signal: await signalled }, 'draining');
  await server.close();
  logger.info('stopped');
}

run().catch(fail);

import { pino } from 'pino';
import { readEnvironment, VARIABLES } from './config.js';
import { rewrapAll } from './operations/rewrap.js';
import { startServer } from './server.js';

const USAGE = `hookseal-server          serves the API and the console, and delivers
hookseal-server rewrap   encrypts every stored secret under the first HOOKSEAL_MASTER_KEY

It needs no configuration, and reads these variables:
  ${VARIABLES.join('\n  ')}`;

const logger = pino();

async function run(command: string): Promise<void> {
  if (['--help', '-h', 'help'].includes(command)) return console.log(USAGE);
  if (!['', 'rewrap'].includes(command)) throw new Error('Unknown arguments. See hookseal-server --help.');
  const { options, logLevel, unknown } = readEnvironment(process.env);
  logger.level = logLevel;
  if (unknown.length > 0) logger.warn({ variables: unknown }, 'these variables are not used');
  if (command === 'rewrap') {
    if (!(await rewrapAll(options, logger))) process.exitCode = 1;
    return;
  }

  // Listening before the start means that an early signal, or a repeated one, still ends in a drain.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const server = await startServer({ ...options, logger });
  logger.info({ signal: await signalled }, 'draining');
  await server.close();
  logger.info('stopped');
}

run(process.argv.slice(2).join(' ')).catch((error) => {
  logger.fatal(error instanceof Error ? error.message : String(error));
  process.exitCode = 1;
});

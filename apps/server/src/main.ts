import { HooksealError } from '@hookseal/sender';
import { pino } from 'pino';
import { readEnvironment, VARIABLES } from './config.js';
import { ServerError } from './errors.js';
import { rewrapAll } from './operations/rewrap.js';
import { startServer } from './server.js';

const USAGE = `hookseal-server               serves the API and the console, and delivers
hookseal-server rewrap        encrypts every stored secret under the first HOOKSEAL_MASTER_KEY
hookseal-server import svix   copies applications, endpoints and event types, with the token in SVIX_AUTH_TOKEN
  --dry-run                   writes nothing, and says what would be done
  --url URL                   Svix's address; default: SVIX_SERVER_URL, or the token's region
  --concurrency N             applications at a time, up to 32; default: 8

It needs no configuration, and reads these variables:
  ${VARIABLES.join('\n  ')}`;

const logger = pino();

async function run(args: string[]): Promise<void> {
  const command = args[0] === 'import' ? 'import' : args.join(' ');
  if (command === 'help' || args.includes('--help') || args.includes('-h')) return console.log(USAGE);
  if (!['', 'rewrap', 'import'].includes(command))
    throw new ServerError('invalid_argument', 'Unknown arguments. See hookseal-server --help.');
  const { options, logLevel, unknown } = readEnvironment(process.env);
  logger.level = logLevel;
  if (unknown.length > 0) logger.warn({ variables: unknown }, 'these variables are not used');
  if (command === 'import') {
    const { importCommand } = await import('./import/command.js');
    process.exitCode = await importCommand(args.slice(1), { env: process.env, options, logger, write: console.log });
    return;
  }
  if (command === 'rewrap') {
    if (!(await rewrapAll(options, logger))) process.exitCode = 1;
    return;
  }

  // The signal handlers are added before the server starts, so that an early or repeated signal still leads to a clean shutdown.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const server = await startServer({ ...options, logger });
  logger.info({ signal: await signalled }, 'draining');
  await server.close();
  logger.info('stopped');
}

run(process.argv.slice(2)).catch((error) => {
  logger.fatal(
    { code: error instanceof HooksealError ? error.code : undefined },
    error instanceof Error ? error.message : String(error),
  );
  process.exitCode = 1;
});

import { parseArgs } from 'node:util';
import { type Internals, internalsOf } from '@hookseal/sender/internal';
import type { Logger } from 'pino';
import { ServerError } from '../errors.js';
import type { ServerOptions } from '../options.js';
import { importApplications } from './applications.js';
import { importEventTypes } from './event-types.js';
import { openTarget } from './open-target.js';
import { Report } from './report.js';
import type { Run } from './run.js';
import { sourceOf } from './source.js';
import { type Patience, SvixClient, SvixError } from './svix-client.js';

const AT_ONCE = { usual: 8, most: 32 };

/** What the command needs of its process. */
interface Surroundings {
  env: NodeJS.ProcessEnv;
  options: ServerOptions;
  logger: Logger;
  write(line: string): void;
  patience?: Patience;
}

function readArguments(args: string[]) {
  const options = { url: { type: 'string' }, 'dry-run': { type: 'boolean' }, concurrency: { type: 'string' } } as const;
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    if (positionals.join(' ').toLowerCase() === 'svix') return values;
  } catch {
    // The parser's own message quotes the argument, which may be a token.
  }
  throw new ServerError(
    'invalid_argument',
    'Use: hookseal-server import svix [--dry-run] [--url URL] [--concurrency N], with the token in SVIX_AUTH_TOKEN.',
  );
}

/** Runs `import` with these arguments. Resolves to the exit status: 0, 2 if something needs a person, or 1 if it stopped early. */
export async function importCommand(args: string[], { env, options, logger, write, patience }: Surroundings) {
  const { url, 'dry-run': isDry = false, concurrency = `${AT_ONCE.usual}` } = readArguments(args);
  const atOnce = Number(concurrency);
  if (!Number.isInteger(atOnce) || atOnce < 1 || atOnce > AT_ONCE.most) {
    throw new ServerError('invalid_argument', `--concurrency must be a whole number from 1 to ${AT_ONCE.most}.`);
  }
  const source = sourceOf(url, env);
  const report = new Report(write, isDry);
  const { sender, close, place } = await openTarget(options, logger, isDry);
  const internals = internalsOf(sender) as Internals;
  const run: Run = { svix: new SvixClient(source, patience), sender, internals, report, isDry };
  try {
    report.say(`Importing from ${source.url}${isDry ? ', as a dry run' : ''}`);
    report.say(`Into ${place}`);
    await importEventTypes(run).catch((error) => {
      // After a 5xx, the import goes on without the event types. Any other failure suggests a wrong address or token,
      // which would fail the rest too.
      if (!(error instanceof SvixError) || error.endsImport || (error.status ?? 0) < 500) throw error;
      report.task({ name: 'event types' }, `Not all were read. ${error.message} Import again.`);
    });
    await importApplications(run, atOnce);
    return report.finish() ? 0 : 2;
  } catch (error) {
    const why = error instanceof Error ? error.message : String(error);
    report.task({ name: 'The import stopped early' }, `${why} It is safe to run it again.`);
    report.finish();
    return 1;
  } finally {
    await close();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { createInspector, type Inspector, WebhookError } from '@hookseal/verifier';
import { FLAG, TEXT } from '../input/options.js';
import { type Terminal, UsageError } from '../terminal/command.js';
import { addressOf, type Store } from './address.js';
import { CONNECT_LIMIT_MS, type Connection, DatabaseError, type StoreOptions } from './drivers.js';
import { connectMysql } from './stores/mysql.js';
import { connectPostgres } from './stores/postgres.js';
import { connectRedis } from './stores/redis.js';
import { connectSqlite } from './stores/sqlite.js';

/** The options of every `inbox` subcommand. */
export const INBOX_OPTIONS = { database: TEXT, schema: TEXT, prefix: TEXT, json: FLAG } as const;

const CLOSE_LIMIT_MS = 1000;

type InboxValues = StoreOptions & { database?: string | undefined };

const STORES: Record<
  Store,
  { name: string; flags: string[]; connect(location: string, options: StoreOptions): Connection }
> = {
  postgres: { name: 'PostgreSQL', flags: ['schema'], connect: connectPostgres },
  mysql: { name: 'MySQL', flags: [], connect: connectMysql },
  redis: { name: 'Redis', flags: ['prefix'], connect: connectRedis },
  sqlite: { name: 'SQLite', flags: [], connect: connectSqlite },
};

/**
 * Opens the inbox that the options name, and closes it when `use` ends. The password is removed from the inspector's
 * errors.
 */
export async function withInspector<Result>(
  values: InboxValues,
  { env }: Terminal,
  use: (inspector: Inspector) => Promise<Result>,
): Promise<Result> {
  const { store, location, secrets } = addressOf(values.database ?? env.HOOKSEAL_INBOX_URL);
  const { name, flags, connect } = STORES[store];
  const options = { schema: values.schema?.trim(), prefix: values.prefix?.trim() };
  for (const [flag, value] of Object.entries(options)) {
    if (value !== undefined && !flags.includes(flag)) throw new UsageError(`A ${name} inbox has no --${flag}.`);
  }
  const guarded = async <Value>(call: () => Value | Promise<Value>) => {
    try {
      return await call();
    } catch (error) {
      throw reworded(error as Error, name, secrets);
    }
  };

  const connection = await guarded(() => connect(location, options));
  try {
    const inspector = createInspector(await guarded(() => Promise.race([connection.open(), noAnswer()])));
    return await use({
      counts: (filter) => guarded(() => inspector.counts(filter)),
      list: (search) => guarded(() => inspector.list(search)),
      get: (event) => guarded(() => inspector.get(event)),
      retry: (event) => guarded(() => inspector.retry(event)),
      rerun: (event) => guarded(() => inspector.rerun(event)),
      discard: (event) => guarded(() => inspector.discard(event)),
    });
  } finally {
    // The outcome is known by now, and a failure to close does not change it.
    await Promise.race([
      guarded(() => connection.close()).catch(() => {}),
      sleep(CLOSE_LIMIT_MS, undefined, { ref: false }),
    ]);
  }
}

async function noAnswer(): Promise<never> {
  await sleep(CONNECT_LIMIT_MS, undefined, { ref: false });
  throw new Error(`no answer in ${CONNECT_LIMIT_MS / 1000} seconds`);
}

/** Makes a new error with no `cause`, since a driver's own error may carry its connection settings. */
function reworded(error: NodeJS.ErrnoException, name: string, secrets: string[]): Error {
  if ([DatabaseError, UsageError, WebhookError].some((own) => error instanceof own)) return error;
  // When every address of a host refuses, Node's error has a code and no message.
  const cause = secrets.reduce((text, secret) => text.replaceAll(secret, '***'), error.message || String(error.code));
  const isWorded = error.code === 'inbox_unavailable';
  return new DatabaseError('inbox_unavailable', isWorded ? cause : `Cannot use the ${name} database: ${cause}`);
}

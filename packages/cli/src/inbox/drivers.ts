import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HooksealError } from '@hookseal/protocol';
import type { Inbox } from '@hookseal/verifier';

export const CONNECT_LIMIT_MS = 10_000;
export const MAX_CONNECTIONS = 4;

export interface StoreOptions {
  schema?: string | undefined;
  prefix?: string | undefined;
}

type DatabaseErrorCode = 'driver_missing' | 'no_inbox' | 'old_format' | 'inbox_unavailable';

export class DatabaseError extends HooksealError<DatabaseErrorCode> {}

export const noInbox = (why: string) => new DatabaseError('no_inbox', `There is no inbox here: ${why}`);

/**
 * An inbox in an old format is refused. Opening it would migrate it, while the app may still run the earlier release.
 */
export const oldFormat = () =>
  new DatabaseError(
    'old_format',
    'This inbox is in the format of an earlier release. Upgrade your app and let it migrate the inbox first.',
  );

/** A client that has been made, and must be closed whether or not it connects. */
export interface Connection {
  /** Connects, and throws if the database has no inbox. It writes nothing. */
  open(): Promise<Inbox<unknown>>;
  close(): unknown;
}

/**
 * Uses the first driver that is installed. The current project comes before this package's own peers, because `npx` and a
 * global install put the command outside the project. `install` is the package to suggest when there is none.
 */
export function withDriver(install: string, uses: Record<string, (driver: never) => Connection>): Connection {
  for (const from of [join(process.cwd(), 'package.json'), import.meta.url]) {
    const require = createRequire(from);
    const found = Object.entries(uses).find(([name]) => isInstalled(require, name));
    if (found) return found[1](require(found[0]) as never);
  }
  throw new DatabaseError(
    'driver_missing',
    `This database needs its driver. Run the command in a project that has ${Object.keys(uses).join(' or ')}, or run: npm install ${install}`,
  );
}

function isInstalled(require: NodeJS.Require, name: string): boolean {
  try {
    return Boolean(require.resolve(name));
  } catch {
    return false;
  }
}

import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ServerError } from './errors.js';
import type { ServerOptions } from './options.js';

export const DATABASE_FILE = 'hookseal.db';

/** The data folder's absolute path. */
export const dataFolder = ({ dataDir = '.hookseal' }: ServerOptions) => resolve(dataDir);

/** Runs file operations, and words a failure for the operator. `what` completes "Cannot …". */
function orUnusable<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const message = `Cannot ${what} (${code}). Set HOOKSEAL_DATA_DIR to a writable folder.`;
    throw new ServerError('data_folder_unusable', message, { cause });
  }
}

/** The path of a file in the data folder. The folder is made only when something needs it. */
export function dataFile(options: ServerOptions, name: string): string {
  const dir = dataFolder(options);
  orUnusable(`create the folder ${dir}`, () => mkdirSync(dir, { recursive: true, mode: 0o700 }));
  return join(dir, name);
}

/** The path of the SQLite file. A new one is made readable only by its owner, and SQLite gives its journal the same mode. */
export function databaseFile(options: ServerOptions): string {
  const path = dataFile(options, DATABASE_FILE);
  if (!existsSync(path)) orUnusable(`create ${path}`, () => writeFileSync(path, '', { mode: 0o600, flag: 'a' }));
  return path;
}

/** Reads the secret in a file. If the file does not exist, it is first made with `fresh` in it. */
export function readOrCreate(path: string, fresh: string): string {
  if (!existsSync(path)) orUnusable(`create ${path}`, () => createSecret(path, fresh));
  return orUnusable(`read ${path}`, () => readFileSync(path, 'utf8').trim());
}

/** Links a finished file into place, so a crash leaves no half-written secret, and two servers that start at once get the same one. */
function createSecret(path: string, secret: string): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, `${secret}\n`, { mode: 0o600, flush: true });
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

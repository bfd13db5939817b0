import { randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ServerOptions } from './options.js';

/** A file in the data folder. The folder is made only when something needs it. */
export function dataFile({ dataDir = '.hookseal' }: ServerOptions, name: string): string {
  const dir = resolve(dataDir);
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Error(`Cannot create the folder ${dir}. Set HOOKSEAL_DATA_DIR to a writable folder.`, { cause });
  }
  return join(dir, name);
}

/** A SQLite file that only its owner can read. SQLite gives its journal the same mode. */
export function databaseFile(options: ServerOptions, name: string): string {
  const path = dataFile(options, name);
  if (!existsSync(path)) writeFileSync(path, '', { mode: 0o600, flag: 'a' });
  return path;
}

/** The secret in a file, which gets `fresh` if it does not exist yet. */
export function readOrCreate(path: string, fresh: string): string {
  if (!existsSync(path)) {
    // Linking a finished file means that a crash leaves no half-written secret, and two first starts agree on one.
    const draft = `${path}.${randomUUID()}`;
    try {
      writeFileSync(draft, `${fresh}\n`, { mode: 0o600, flush: true });
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft, { force: true });
    }
  }
  return readFileSync(path, 'utf8').trim();
}

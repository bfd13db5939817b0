import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ServerOptions } from './options.js';

export const TOKEN = /^[\x21-\x7e]{16,512}$/;
export const TOKEN_RULE = 'must be 16 to 512 ASCII characters without spaces';
export const MASTER_KEY = /^[\w+/-]{43}=?$/;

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

/** The token that was given, or else the one in the data folder, with its path. */
export function loadAdminToken(options: ServerOptions): { adminToken: string; adminTokenPath?: string } {
  const given = options.adminToken?.trim();
  const adminTokenPath = given === undefined ? dataFile(options, 'admin-token') : undefined;
  const adminToken = adminTokenPath ? readOrCreate(adminTokenPath, randomBytes(32).toString('base64url')) : given;
  if (adminToken && TOKEN.test(adminToken)) return { adminToken, adminTokenPath };
  const origin = adminTokenPath ? `The token in ${adminTokenPath}` : 'HOOKSEAL_ADMIN_TOKEN';
  throw new Error(`${origin} ${TOKEN_RULE}. Replace it, or remove it to have one generated.`);
}

export function loadMasterKeys(options: ServerOptions): string[] {
  if (options.masterKeys) return options.masterKeys;
  if (options.databaseUrl) {
    throw new Error(
      'With DATABASE_URL, set HOOKSEAL_MASTER_KEY: every process needs the same key. Make one with `openssl rand -base64 32`.',
    );
  }
  const [path, databasePath] = [dataFile(options, 'master-key'), dataFile(options, 'hookseal.db')];
  // A new key would start cleanly, and then be unable to sign for any existing endpoint.
  if (existsSync(databasePath) && !existsSync(path)) {
    throw new Error(
      `${path} is missing, and the signing keys in ${databasePath} are encrypted with it. Restore it, or set HOOKSEAL_MASTER_KEY.`,
    );
  }
  const key = readOrCreate(path, randomBytes(32).toString('base64'));
  if (!MASTER_KEY.test(key)) throw new Error(`${path} does not hold 32 bytes in base64. Restore it.`);
  return [key];
}

function readOrCreate(path: string, fresh: string): string {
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

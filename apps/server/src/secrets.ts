import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { DATABASE_FILE, dataFile, readOrCreate } from './data-folder.js';
import { ServerError } from './errors.js';
import type { ServerOptions } from './options.js';

export const TOKEN = /^[\x21-\x7e]{16,512}$/;
export const TOKEN_RULE = 'must be 16 to 512 ASCII characters without spaces';
export const MASTER_KEY = /^[\w+/-]{43}=?$/;

/** The token that was given, or else the one in the data folder, with its path. */
export function loadAdminToken(options: ServerOptions): { adminToken: string; adminTokenPath?: string } {
  const given = options.adminToken?.trim();
  const adminTokenPath = given === undefined ? dataFile(options, 'admin-token') : undefined;
  const adminToken = adminTokenPath ? readOrCreate(adminTokenPath, randomBytes(32).toString('base64url')) : given;
  if (adminToken && TOKEN.test(adminToken)) return { adminToken, adminTokenPath };
  const origin = adminTokenPath ? `The token in ${adminTokenPath}` : 'HOOKSEAL_ADMIN_TOKEN';
  throw new ServerError('invalid_option', `${origin} ${TOKEN_RULE}. Replace it, or remove it to have one generated.`);
}

export function loadMasterKeys(options: ServerOptions): string[] {
  if (options.masterKeys) return options.masterKeys;
  if (options.databaseUrl) {
    throw new ServerError(
      'master_key_missing',
      'HOOKSEAL_MASTER_KEY is missing. With DATABASE_URL it is required, since every process needs the same key. Make one with `openssl rand -base64 32`.',
    );
  }
  const [path, databasePath] = [dataFile(options, 'master-key'), dataFile(options, DATABASE_FILE)];
  // With a new key the server would start normally, and then be unable to sign for any existing endpoint.
  if (existsSync(databasePath) && !existsSync(path)) {
    throw new ServerError(
      'master_key_missing',
      `${path} is missing, and the signing keys in ${databasePath} are encrypted with it. Restore it, or set HOOKSEAL_MASTER_KEY.`,
    );
  }
  const key = readOrCreate(path, randomBytes(32).toString('base64'));
  if (!MASTER_KEY.test(key))
    throw new ServerError('invalid_option', `${path} does not hold 32 bytes in base64. Restore it.`);
  return [key];
}

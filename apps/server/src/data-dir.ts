import { randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { z } from 'zod';

const ADMIN_TOKEN = /^[\x21-\x7e]{16,512}$/;
const MASTER_KEY = z.base64().length(44).endsWith('=');

interface DataDir {
  databasePath: string;
  masterKey: string;
  adminToken: string;
  /** Absent when the token was given. */
  adminTokenPath?: string;
}

/** Prepares the folder that holds the database, generating each secret on first use. */
export function openDataDir(path: string, givenAdminToken: string | undefined): DataDir {
  const dir = resolve(path);
  const adminToken = givenAdminToken?.trim();
  if (adminToken !== undefined) checkAdminToken(adminToken, 'HOOKSEAL_ADMIN_TOKEN (the adminToken option)');
  try {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Error(`Cannot create the folder ${dir}. Set HOOKSEAL_DATA_DIR to a writable folder.`, { cause });
  }

  const databasePath = join(dir, 'hookseal.db');
  const masterKey = loadMasterKey(join(dir, 'master-key'), databasePath);
  if (adminToken !== undefined) return { databasePath, masterKey, adminToken };

  const adminTokenPath = join(dir, 'admin-token');
  const stored = readOrCreate(adminTokenPath, randomBytes(32).toString('base64url'));
  checkAdminToken(stored, `The token in ${adminTokenPath}`);
  return { databasePath, masterKey, adminToken: stored, adminTokenPath };
}

function checkAdminToken(token: string, origin: string): void {
  if (ADMIN_TOKEN.test(token)) return;
  throw new Error(
    `${origin} must be 16 to 512 ASCII characters without spaces. Replace it, or remove it to have one generated.`,
  );
}

function loadMasterKey(path: string, databasePath: string): string {
  // A new key would start cleanly, and then be unable to sign for any existing endpoint.
  if (existsSync(databasePath) && !existsSync(path)) {
    throw new Error(
      `${path} is missing, and the signing keys in ${databasePath} are encrypted with it. Restore it, or set HOOKSEAL_DATA_DIR to an empty folder.`,
    );
  }
  const key = readOrCreate(path, randomBytes(32).toString('base64'));
  if (!MASTER_KEY.safeParse(key).success) throw new Error(`${path} does not hold 32 bytes in base64. Restore it.`);
  return key;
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

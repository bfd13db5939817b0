import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { postgresStore } from '@hookseal/sender/postgres';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { postgresInbox } from '@hookseal/verifier/postgres';
import { redisInbox } from '@hookseal/verifier/redis';
import { sqliteInbox } from '@hookseal/verifier/sqlite';
import Sqlite from 'better-sqlite3';
import { Redis } from 'ioredis';
import pg from 'pg';
import { startPostgres } from '../../servers/postgres.js';
import { requireProgram } from '../../servers/process.js';
import { startRedis } from '../../servers/redis.js';
import { fillInbox } from './inbox.js';
import { fillSender } from './sender.js';
import { fillServer } from './server.js';

/** Stands in for the generator's own sink. The name can never resolve. */
const origin = 'http://sink.invalid';

const name = process.argv[2] ?? '';
if (!/^v\d+$/.test(name)) throw new Error('Name the new folder, such as v2.');
const folder = fileURLToPath(new URL(`../${name}`, import.meta.url));
// Throws if it exists: a released fixture is never written again.
mkdirSync(folder);

const dataDir = mkdtempSync(join(tmpdir(), 'hookseal-stored-data-'));
const masterKeys = [randomBytes(32).toString('base64')];
const inboxSecret = `whsec_${randomBytes(32).toString('base64')}`;
const writeJson = (file, value) => writeFileSync(join(folder, file), `${JSON.stringify(value, null, 2)}\n`);

/** Copies a database that may be in use, in small pages. */
function freezeSqlite(from, to, sinkUrl?) {
  const db = new Sqlite(join(dataDir, from));
  db.prepare('vacuum into ?').run(join(folder, to));
  db.close();
  const copy = new Sqlite(join(folder, to));
  if (sinkUrl) copy.prepare('update hookseal_endpoints set url = replace(url, ?, ?)').run(sinkUrl, origin);
  copy.exec('pragma page_size = 1024; vacuum').close();
}

async function writeSqlite() {
  const db = new Sqlite(join(dataDir, 'inbox.db'));
  await fillInbox(sqliteInbox(db), inboxSecret);
  db.close();
  freezeSqlite('inbox.db', 'inbox.sqlite');
  const server = await fillServer({ dataDir, masterKeys });
  const store = sqliteStore({ path: join(dataDir, 'hookseal.db') });
  const sender = await fillSender(store, masterKeys, (url) => freezeSqlite('hookseal.db', 'sender.sqlite', url));
  return { ...sender, server };
}

async function writePostgres() {
  const postgres = await startPostgres();
  const connectionString = postgres.url;
  const pool = new pg.Pool({ connectionString });
  await fillInbox(postgresInbox(pool), inboxSecret);
  await pool.end();
  const server = await fillServer({ dataDir, masterKeys, databaseUrl: connectionString });
  const sender = await fillSender(postgresStore({ connectionString }), masterKeys, async (sinkUrl) => {
    const flags = ['--column-inserts', '--no-owner', '--no-privileges', '--no-toast-compression'];
    const { stdout } = await promisify(execFile)(requireProgram('pg_dump'), [...flags, connectionString]);
    // Its comments name this installation, and only psql knows its backslash commands.
    const sql = stdout.replace(/^(--.*|\\.*|)\n/gm, '').replaceAll(sinkUrl, origin);
    writeFileSync(join(folder, 'postgres.sql'), sql);
  });
  await postgres.close();
  return { ...sender, server };
}

async function writeRedis() {
  const server = await startRedis(['--appendonly', 'yes']);
  const redis = new Redis(server.url);
  await fillInbox(redisInbox(redis), inboxSecret);
  const keys = [];
  for (const key of (await redis.keys('*')).sort()) {
    const expiresAtMs = await redis.pexpiretime(key);
    const value = (await redis.type(key)) === 'hash' ? { hash: await redis.hgetall(key) } : { scores: {} };
    for (const member of value.scores ? await redis.zrange(key, 0, -1) : []) {
      value.scores[member] = Number(await redis.zscore(key, member));
    }
    keys.push({ key, ...value, expiresAtMs: expiresAtMs < 0 ? null : expiresAtMs });
  }
  writeJson('inbox-redis.json', keys);
  redis.disconnect();
  await server.close();
}

const [sqlite, postgres] = [await writeSqlite(), await writePostgres(), await writeRedis()];
writeJson('manifest.json', { writtenAtMs: Date.now(), origin, masterKeys, inboxSecret, sqlite, postgres });
rmSync(dataDir, { recursive: true });

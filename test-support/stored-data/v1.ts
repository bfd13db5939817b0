// The statements here run before any migration, so they stay as they are when the format moves on.
import { copyFileSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { startPostgres } from '../servers/postgres.js';

const fixture = (name) => new URL(`v1/${name}`, import.meta.url);
const read = (name) => readFileSync(fixture(name), 'utf8');

export const manifest = JSON.parse(read('manifest.json'));

/** Past every lease and retry delay in the fixtures, and short of every overlap and retention. */
const ELAPSED_MS = 3_600_000;
/** Added to the stored times that go by a clock which no test can set. */
const shiftMs = Date.now() - manifest.writtenAtMs - ELAPSED_MS;

/** The clock for whatever takes one. It runs from an hour after the fixtures were written. */
export const now = () => Date.now() - shiftMs;

const shift = (table, ...columns) => `update ${table} set ${columns.map((at) => `${at} = ${at} + (${shiftMs})`)};`;
const adaptSender = (sinkUrl, schema = '') => `
  update ${schema}hookseal_endpoints set url = replace(url, '${manifest.origin}', '${sinkUrl}');
  ${shift(`${schema}hookseal_leases`, 'expires_at')}`;

function copySqlite(name, path, statements = '') {
  copyFileSync(fixture(name), path);
  new Sqlite(path).exec(statements).close();
  return path;
}

export const copySender = (path, sinkUrl) => copySqlite('sender.sqlite', path, adaptSender(sinkUrl));
export const copyServer = (path) => copySqlite('server.sqlite', path);
export const copyInbox = (path) => copySqlite('inbox.sqlite', path);

/** Loads the dump into a server that lasts until the current test ends, and returns its URL. */
export async function loadPostgres(sinkUrl = manifest.origin) {
  const server = await startPostgres({ fsync: 'off' });
  onTestFinished(() => server.close());
  const client = new pg.Client(server.url);
  await client.connect();
  try {
    await client.query(read('postgres.sql'));
    await client.query(`reset search_path; ${adaptSender(sinkUrl, 'hookseal.')}
      ${shift('hookseal_inbox', 'first_seen_ms', 'lease_until_ms', 'expires_ms', 'died_ms')}`);
  } finally {
    await client.end();
  }
  return server.url;
}

export async function loadRedis(redis) {
  for (const { key, hash = {}, scores = {}, expiresAtMs } of JSON.parse(read('inbox-redis.json'))) {
    for (const [field, value] of Object.entries(hash)) {
      await redis.hset(key, field, field.endsWith('Ms') ? Number(value) + shiftMs : value);
    }
    // A score is a time, except for the 0 of a set that is only paged through.
    for (const [member, score] of Object.entries(scores)) await redis.zadd(key, score && score + shiftMs, member);
    if (expiresAtMs) await redis.pexpireat(key, expiresAtMs + shiftMs);
  }
}

import { postgresInbox } from '@hookseal/verifier/postgres';
import pg from 'pg';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startPostgres } from '../../../../test-support/servers/postgres.js';

let schemas = 0;

export function poolFor(url, options = {}) {
  const pool = new pg.Pool({ connectionString: url, ...options });
  onTestFinished(() => pool.end());
  return pool;
}

/** An inbox in a new schema. `advance(ms)` ages its rows. */
export function openInbox(url, poolOptions) {
  const [pool, schema] = [poolFor(url, poolOptions), `inbox_${++schemas}`];
  const advance = (ms) => {
    const older = ['first_seen_ms', 'lease_until_ms', 'expires_ms', 'died_ms'].map((at) => `${at} = ${at} - ${ms}`);
    return pool.query(`BEGIN ISOLATION LEVEL READ COMMITTED;
      LOCK ${schema}.hookseal_inbox, ${schema}.hookseal_inbox_renewals IN EXCLUSIVE MODE;
      UPDATE ${schema}.hookseal_inbox SET ${older};
      UPDATE ${schema}.hookseal_inbox_renewals SET until_ms = until_ms - ${ms}; COMMIT`);
  };
  return { pool, schema, advance, inbox: postgresInbox(pool, { schema }) };
}

/** One server for the enclosing suite. */
export function usePostgres() {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startPostgres({ fsync: 'off' })));
  afterAll(() => server.close?.());
  return server;
}

export const isolated = (level) => ({ options: `-c default_transaction_isolation=${level.replace(' ', '\\ ')}` });

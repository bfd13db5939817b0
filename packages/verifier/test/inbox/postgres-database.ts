import { postgresInbox } from '@hookseal/verifier/postgres';
import pg from 'pg';
import postgres from 'postgres';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { PARKED_FROM } from '../../src/inbox/postgres/fragments.js';
import * as pruner from '../../src/inbox/sql/pruner.js';

let schemas = 0;

export function poolFor(url, options = {}) {
  const pool = new pg.Pool({ connectionString: url, ...options });
  onTestFinished(() => pool.end());
  return pool;
}

/** With a transform, as many applications have, which must not reach the inbox's own results. */
export function sqlFor(url, options = {}) {
  const sql = postgres(url, { transform: postgres.camel, ...options });
  onTestFinished(() => sql.end({ timeout: 0 }));
  return sql;
}

export const drivers = { pg: poolFor, 'postgres.js': sqlFor };

/** An inbox begins to prune after its first call, and does not wait. `pruned()` waits for what has begun. */
function withPruning(client, schema) {
  const [{ pruneWhenDue }, begun] = [pruner, []];
  const spy = vi.spyOn(pruner, 'pruneWhenDue').mockImplementation((prune, isNotPermitted) =>
    pruneWhenDue((repeat) => {
      begun.push(prune(repeat));
      return begun.at(-1);
    }, isNotPermitted),
  );
  try {
    const inbox = postgresInbox(client, { schema });
    expect(spy).toHaveBeenCalledOnce();
    return { inbox, pruned: () => Promise.allSettled(begun) };
  } finally {
    spy.mockRestore();
  }
}

/** An inbox in a new schema, on `client`. `pool` is pg's whatever the driver, and `advance(ms)` ages the rows. */
export function openInbox(url, options, driver = 'pg') {
  const [client, schema] = [drivers[driver](url, options), `inbox_${++schemas}`];
  const pool = driver === 'pg' ? client : poolFor(url);
  const { inbox, pruned } = withPruning(client, schema);
  const advance = async (ms) => {
    // A late pruning would find the aged rows, and lock or delete them under the test's next call.
    await pruned();
    const older = ['first_seen_ms', 'lease_until_ms', 'expires_ms', 'died_ms'].map(
      (at) => `${at} = CASE WHEN ${at} < ${PARKED_FROM} THEN ${at} - ${ms} ELSE ${at} END`,
    );
    return pool.query(`BEGIN ISOLATION LEVEL READ COMMITTED;
      LOCK ${schema}.hookseal_inbox, ${schema}.hookseal_inbox_renewals IN EXCLUSIVE MODE;
      UPDATE ${schema}.hookseal_inbox SET ${older};
      UPDATE ${schema}.hookseal_inbox_renewals SET until_ms = until_ms - ${ms}; COMMIT`);
  };
  return { client, pool, schema, advance, inbox };
}

/** One server for the enclosing suite. */
export function usePostgres() {
  const server = {};
  beforeAll(async () => void Object.assign(server, await startPostgres({ fsync: 'off' })));
  afterAll(() => server.close?.());
  return server;
}

export const isolated = (level) => ({ options: `-c default_transaction_isolation=${level.replace(' ', '\\ ')}` });

import { untilSuccess } from '@hookseal/protocol';
import { expiredSql, scanSql } from '../poll-sql.js';
import type { Store } from '../store.js';
import { claim, claimRoutines } from './claim.js';
import { Connections, type Query } from './connections.js';
import { openDatabase, USE_INDEXES } from './database.js';
import { enqueue, enqueueRoutine } from './enqueue.js';
import { migrateSchema } from './migrate.js';
import { type PostgresStoreOptions, readOptions } from './options.js';
import { postgresOutbox } from './outbox.js';
import { Schema } from './schema.js';
import { settle, settleRoutine } from './settle.js';
import { DATABASE_NOW } from './text.js';
import { vacuumAsClaimed } from './vacuum.js';
import { postgresWakeups } from './wakeups.js';

/**
 * Keeps a sender's state in PostgreSQL, for any number of processes.
 *
 * @example
 * const sender = createSender({ store: postgresStore({ connectionString: process.env.DATABASE_URL }), masterKeys });
 */
export function postgresStore(given: PostgresStoreOptions): Store {
  const { config, schema: name, timeoutMs } = readOptions(given);
  const schema = new Schema(name, timeoutMs);
  // Apart, so that no kind of work can use up the connections of another.
  const open = (max: number) => new Connections(config, max, timeoutMs);
  const [dispatching, sending, calling, limiting] = [open(4), open(2), open(3), open(1)];

  const routines = { ...claimRoutines(schema), enqueue: enqueueRoutine(schema), settle: settleRoutine(schema) };
  const ready = untilSuccess(() => migrateSchema(calling, schema, Object.values(routines)));
  const wakeups = postgresWakeups({ config, connections: sending, channel: schema.channel, timeoutMs });
  const countClaimed = vacuumAsClaimed(dispatching, schema);
  let closed = false;

  const dispatch = <Result>(work: (query: Query) => Promise<Result>) => ready().then(() => dispatching.use(work));
  const poll = <Row>(text: string) =>
    dispatch(async (query) => (await query(`${schema.beginRead()}; ${USE_INDEXES}; ${text}; commit`)).at(-2) as Row[]);

  return {
    kind: 'postgres',
    queue: {
      enqueue: (events) => ready().then(() => enqueue(sending, schema, routines.enqueue, events)),
      async claim(request) {
        const claimed = await dispatch((query) => claim(query, schema, routines, request));
        countClaimed(claimed.jobs.length);
        return claimed;
      },
      settle: (settlements, now) => dispatch((query) => settle(query, schema, routines.settle, settlements, now)),
      scan: (afterEndpoint, limit) => poll(scanSql(schema.in, `${afterEndpoint}`, `${limit}`)),
      expired: (limit) => poll(expiredSql(schema.in, `(select ${DATABASE_NOW})`, `${limit}`)),
    },
    database: openDatabase(schema, calling, limiting, ready),
    reserved: openDatabase(schema, dispatching, limiting, ready),
    outbox: postgresOutbox(schema, routines.enqueue, () => closed),
    wakeups,
    migrate: () => (closed ? calling.use(async () => {}) : ready()),
    async close() {
      closed = true;
      await wakeups.flush();
      await Promise.all([dispatching, sending, calling, limiting].map((connections) => connections.close()));
    },
  };
}

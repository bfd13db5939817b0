import { untilSuccess } from '@hookseal/protocol';
import { scanSql, toWaitingLane } from '../queue-sql.js';
import type { Store } from '../store.js';
import { Connections, type Query, type Work } from './connections.js';
import { openDatabase, run, setLocal } from './database.js';
import { enqueue, enqueueRoutine } from './enqueue.js';
import { watchHorizon } from './horizon.js';
import { migrateSchema } from './migrate.js';
import { type PostgresStoreOptions, readOptions } from './options.js';
import { postgresOutbox } from './outbox.js';
import { messages, messagesRoutine, read, readRoutine } from './read.js';
import { BY_INDEX, BY_ORDER, Schema } from './schema.js';
import { settle, settleRoutine } from './settle.js';
import { vacuumAsSettled } from './vacuum.js';
import { postgresWakeups } from './wakeups.js';

/** With fewer connections than this, none is spent on LISTEN. */
const CONNECTIONS_TO_LISTEN = 4;

/** Users call it through src/postgres.ts, which documents it and hides the members of its result. */
export function postgresStore(given: PostgresStoreOptions): Store {
  const { access, schema: name, maxConnections } = readOptions(given);
  const schema = new Schema(name, access.timeoutMs);
  const listens = maxConnections >= CONNECTIONS_TO_LISTEN;
  const connections = new Connections(access, maxConnections - Number(listens));
  const { pulse } = connections;

  const routines = {
    enqueue: enqueueRoutine(schema),
    read: readRoutine(schema),
    messages: messagesRoutine(schema),
    settle: settleRoutine(schema),
  };
  const ready = untilSuccess(() =>
    migrateSchema(connections, schema, Object.values(routines), (progress) => {
      pulse.migration = progress;
      if (progress) store.onMigrating?.(progress);
    }),
  );
  const countSettled = vacuumAsSettled(connections, schema);
  const horizon = watchHorizon(schema);
  const use = <Result>(kind: Work, work: (query: Query) => Promise<Result>) =>
    ready().then(() => connections.use(kind, work));
  const databaseFor = (kind: Work) => openDatabase(schema, connections, kind, ready);
  const wakeups = postgresWakeups({ ...access, connections, channel: schema.channel, listens });
  let closed = false;

  const store: Store = {
    kind: 'postgres',
    publisher: {
      run: (program) => use('sending', (query) => run(query, program(schema.sql))),
      enqueue: (commit) =>
        pulse.watch(
          'events',
          ready().then(() => enqueue(connections, schema, routines.enqueue, commit)),
        ),
    },
    queue: {
      read: (ranges) => use('dispatching', (query) => read(query, routines.read, ranges)),
      messages: (events, large) =>
        use(large ? 'largeBodies' : 'bodies', (query) => messages(query, routines.messages, events)),
      settle(...request) {
        countSettled(request[1].length);
        return pulse.watch(
          'outcomes',
          use('dispatching', (query) => settle(query, schema, routines.settle, request)),
        );
      },
      horizon: () => use('chores', horizon),
      async scan(afterEndpoint, limit) {
        const text = `${schema.beginRead()}; ${setLocal([...BY_INDEX, ...BY_ORDER])};
          ${scanSql(schema, `${afterEndpoint}`, `${limit}`)}; commit`;
        const results = await use('chores', (query) => query(text));
        return (results.at(-2) as { lane: string }[]).map(toWaitingLane);
      },
    },
    database: databaseFor('calling'),
    dispatching: databaseFor('dispatching'),
    chores: databaseFor('chores'),
    outbox: postgresOutbox(schema, routines.enqueue, () => closed),
    wakeups,
    pulse,
    migrate: () => (closed ? connections.use('calling', async () => {}) : ready()),
    idle: () => wakeups.flush().then(() => connections.idle()),
    async close() {
      closed = true;
      connections.close();
    },
  };
  return store;
}

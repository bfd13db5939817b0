import { type CallersTransaction, queryIn, UnusableTransaction } from '@hookseal/protocol';
import { closed, SenderError } from '../../model/errors.js';
import { CALLERS_TRANSACTION } from '../records/new-endpoint.js';
import type { Outbox } from '../store.js';
import type { Query } from './connections.js';
import { run } from './database.js';
import { enqueueOn } from './enqueue.js';
import { fromDriver, unavailable } from './errors.js';
import { hasRoutines } from './migrate.js';
import type { Routine, Schema } from './schema.js';
import { TRANSACTION_START } from './text.js';

/**
 * Enqueues on the caller's connection, and opens none of its own. A call first notes which transaction it was made in:
 * when one of several concurrent calls fails, the caller rolls back, and the rest would each commit by themselves.
 */
export function postgresOutbox(schema: Schema, routine: Routine, isClosed: () => boolean): Outbox {
  let checked = false;
  /** While the first call on a transaction checks the schema, later ones keep their place behind it. */
  const lastCalls = new WeakMap<object, Promise<unknown>>();
  /** Concurrent calls on one transaction share the query for its start time. */
  const asking = new WeakMap<object, Promise<string>>();

  function startOf(tx: object, query: Query): Promise<string> {
    const start =
      asking.get(tx) ??
      query(`select ${TRANSACTION_START} as start`)
        .then(([rows]) => (rows as [{ start: string }])[0].start)
        .finally(() => asking.delete(tx));
    asking.set(tx, start);
    // A call awaits it only when its turn comes.
    start.catch(() => {});
    return start;
  }

  return {
    sync: false,
    async within(tx, work) {
      if (isClosed()) throw closed();
      const query = queryOn(tx);
      const start = startOf(tx as object, query);
      async function call() {
        const transactionStart = await start;
        // Calling a function that is not there would abort the transaction.
        checked ||= await hasRoutines(query, [routine]);
        if (checked) {
          return work({
            run: (program) => run(naming(transactionStart, query), program(schema.sql)),
            enqueue: (commit) => enqueueOn(query, routine, commit, { transactionStart }),
          });
        }
        throw invalid(
          `The database of tx has no up-to-date schema "${schema.name}". ` +
            'Await sender.migrate() or sender.start() first, and give postgresStore() the same database.',
        );
      }
      const result = (lastCalls.get(tx as object) ?? Promise.resolve()).then(call, call);
      lastCalls.set(tx as object, result);
      return result;
    },
  };
}

const invalid = (message: string) => new SenderError('invalid_input', message);

/** Lets a program's statement check that it still runs in the transaction that began at `start`. */
const naming =
  (start: string, query: Query): Query =>
  (text, values = []) =>
    query(
      text,
      values.map((value) => (value === CALLERS_TRANSACTION ? start : value)),
    );

function queryOn(tx: unknown): Query {
  try {
    const query = queryIn(tx as CallersTransaction, 'postgres', 'tx');
    return async (text, values = []) => [await query(text, values).catch(refuse)];
  } catch (error) {
    return refuse(error);
  }
}

function refuse(error: unknown): never {
  if (error instanceof UnusableTransaction) throw invalid(error.message);
  // A query builder's own error may quote the parameters, and so the payload.
  if (Object(error).severity) throw fromDriver(error);
  throw unavailable(
    'the query on tx failed. Either its connection was lost, or its transaction has ended or timed out',
  );
}

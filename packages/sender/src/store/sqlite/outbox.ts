import type { Database } from 'better-sqlite3';
import { SenderError } from '../../model/errors.js';
import type { Sql } from '../database.js';
import type { Outbox } from '../store.js';
import { prepareEnqueue } from './enqueue.js';
import { run } from './run.js';

type Enqueue = Extract<Outbox, { sync: true }>['enqueue'];

/** Enqueues on the host's own connection to the store's file. */
export function sqliteOutbox(own: Database, sql: Sql, isMigrated: () => boolean): Outbox {
  const prepared = new WeakMap<object, Enqueue>();

  function prepare(host: Database): Enqueue {
    if (typeof host?.prepare !== 'function' || typeof host.pragma !== 'function') {
      throw new SenderError('invalid_input', 'With sqliteStore(), tx is your better-sqlite3 Database.');
    }
    if (!isMigrated()) {
      throw new SenderError(
        'invalid_input',
        'Await sender.migrate() or sender.start() before sending in a transaction.',
      );
    }
    if (!fileOf(own) || fileOf(host) !== fileOf(own)) {
      throw new SenderError(
        'invalid_input',
        'tx is open on another database. Give sqliteStore() the path of your own file.',
      );
    }
    const enqueue = prepareEnqueue(host);
    // Inside the host's transaction this is a savepoint, so an error that the host catches leaves nothing behind.
    const enqueueAll = host.transaction<Enqueue>((_, events, first) => {
      if (first) run(host, first(sql));
      return enqueue(events);
    }).immediate;
    prepared.set(host, enqueueAll);
    return enqueueAll;
  }

  return {
    sync: true,
    enqueue: (tx, events, first) => (prepared.get(tx as object) ?? prepare(tx as Database))(tx, events, first),
  };
}

function fileOf(db: Database): string | undefined {
  return (db.pragma('database_list') as { file: string }[])[0]?.file;
}

import { ignore } from '../sql/pool.js';
import { ANSWER_LIMIT_MS, type Connection } from './connections.js';
import { hex } from './literals.js';
import { type Cells, numberIn, type Statements, send } from './statements.js';

/**
 * Identifies the server's end of a connection. It includes the client's address, because ids start again when a server
 * restarts.
 */
export interface ServerThread {
  readonly id: number;
  readonly host: string;
}

// A thread must be seen idle twice. A single look could fall just before a query starts, or just before its answer
// arrives.
const IDLE_LOOKS = 2;
const THREADS = 'information_schema.PROCESSLIST';

const threads = new WeakMap<object, ServerThread | undefined>();

/**
 * Finds the connection's thread, and remembers it. Undefined behind a proxy that shares the server's threads and gives
 * out ids of its own.
 */
export async function threadOf(connection: Connection): Promise<ServerThread | undefined> {
  const { core } = connection;
  if (threads.has(core)) return threads.get(core);
  const asking = send(connection, `SELECT ID AS id, HOST AS host FROM ${THREADS} WHERE ID = CONNECTION_ID() LIMIT 1`);
  const [row] = ((await connection.within(ANSWER_LIMIT_MS, asking.catch(ignore))) as Cells[] | undefined) ?? [];
  const id = numberIn(row?.id);
  threads.set(core, id === core.threadId ? { id, host: `${row?.host}` } : undefined);
  return threads.get(core);
}

async function stateOf({ glance }: Statements, { id, host }: ServerThread): Promise<'busy' | 'idle' | 'gone'> {
  const [row] = await glance(`SELECT COMMAND = 'Sleep' AS is_idle FROM ${THREADS}
    WHERE ID = ${id} AND CAST(HOST AS BINARY) = x'${hex(host)}' LIMIT 1`);
  return row ? (numberIn(row.is_idle) ? 'idle' : 'busy') : 'gone';
}

export function endThread(statements: Statements, thread: ServerThread): void {
  const end = async () => (await stateOf(statements, thread)) === 'gone' || statements.write(`KILL ${thread.id}`);
  // It is tried twice, because the first try may get a connection that went silent at the same time as this one.
  end().catch(end).catch(ignore);
}

/** Gives a function that looks at the thread, and says whether it has stopped working on the query that it was sent. */
export function idleWatch(statements: Statements, thread: ServerThread): () => Promise<boolean> {
  let idleLooks = 0;
  return async () => {
    idleLooks = (await stateOf(statements, thread)) === 'busy' ? 0 : idleLooks + 1;
    return idleLooks >= IDLE_LOOKS;
  };
}

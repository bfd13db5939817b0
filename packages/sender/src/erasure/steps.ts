import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { sql as raw } from 'kysely';
import type { Context } from '../context.js';
import { all, type Database, type Lock, type Program, type Sql } from '../store/database.js';
import { BEAT_MS, listProcesses, TRUST_MS } from '../store/ownership.js';
import { unlessErased } from '../store/records/open-record.js';
import { writeEndpoints } from '../store/records/tenant-lock.js';

const POLL_MS = 50;
/** Another process that waits for a SQLite file asks every 20 ms at least, and needs a longer gap to get its turn. */
const PACE_MS = { work: 100, rest: 25 };

export type Step = <Result>(program: (sql: Sql) => Program<Result>, lock?: Lock) => Promise<Result>;

/** Runs the commits of one long erasure, and leaves room between them for everyone else's. For `recordId`, see `unlessErased()`. */
export function stepsOn({ store }: Context, database: Database, recordId?: string): Step {
  let restAt = performance.now() + PACE_MS.work;
  return async (program, lock) => {
    if (performance.now() < restAt) await nextTurn();
    else {
      await sleep(PACE_MS.rest);
      restAt = performance.now() + PACE_MS.work;
    }
    const erasing = store.kind === 'sqlite' ? (sql: Sql) => overwriting(sql, program) : program;
    return writeEndpoints(database, unlessErased(recordId, erasing, lock), lock);
  };
}

/** Has SQLite write zeros over what is deleted. Other commits do not pay for that. */
function* overwriting<Result>(sql: Sql, program: (sql: Sql) => Program<Result>): Program<Result> {
  yield raw`pragma secure_delete = on`.compile(sql);
  const result = yield* program(sql);
  yield raw`pragma secure_delete = off`.compile(sql);
  return result;
}

/** The processes that own any of these endpoints. */
export function* ownersOf(sql: Sql, endpoints: number[]): Program<number[]> {
  if (endpoints.length === 0) return [];
  const owners = sql.selectFrom('hookseal_owners').select('process').distinct();
  return (yield* all(owners.where('endpoint', 'in', endpoints))).map(({ process }) => process);
}

/** Resolves once none of these processes can start a request from what it held in memory before the call. */
export async function untilHeard({ store, link }: Context, owners: Set<number>): Promise<void> {
  const others = new Set([...owners].filter((id) => id !== link.dispatcher?.process));
  if (others.size === 0) return;
  const deadline = performance.now() + TRUST_MS.most;
  const running = async () => (await listProcesses(store.database)).filter(({ id, ended }) => others.has(id) && !ended);
  await sleep(BEAT_MS);
  // A process's next beat may have begun already. By the second beat it has looked for changes, and by the third it has
  // acted on them.
  const wanted = new Map((await running()).map(({ id, step }) => [id, step + 3]));
  while (performance.now() < deadline && (await running()).some(({ id, step }) => step < (wanted.get(id) ?? 0))) {
    await sleep(POLL_MS);
  }
}

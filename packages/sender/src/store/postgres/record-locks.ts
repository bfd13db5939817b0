// A commit that checks a tenant's record first takes a shared lock named after it. Nobody asks for these locks exclusively:
// a deletion only watches who holds them. So no write ever waits for one, and two records with one key only lengthen that watch.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connections, Work } from './connections.js';
import { unavailable } from './errors.js';
import type { Schema } from './schema.js';
import { digest } from './text.js';

/** The server's table of locks is small. A commit with more records than this takes one lock, `ANY_RECORD`, for them all. */
const MAX_LOCKS = 32;
const ANY_RECORD = 0;
const MAX_PAUSE_MS = 250;

const familyOf = ({ name }: Schema) => Number.parseInt(digest(`hookseal records ${name}`).slice(0, 7), 16);

/** What follows `select` or `perform`, to take the locks. `ids` is an expression of the type `text[]`. */
export const lockingRecords = (schema: Schema, ids: string) =>
  `pg_advisory_xact_lock_shared(${familyOf(schema)},
    case when cardinality(${ids}) > ${MAX_LOCKS} then ${ANY_RECORD} else hashtext(id) end) from unnest(${ids}) as given (id)`;

/** Resolves once those who now hold the record's lock have ended. It holds no lock, and no connection between its looks. */
export async function outlastHolders(schema: Schema, connections: Connections, kind: Work, recordId: string) {
  const text = `select virtualtransaction as holder from pg_locks
    where locktype = 'advisory' and database = (select oid from pg_database where datname = current_database())
      and classid = ${familyOf(schema)} and objid in (${ANY_RECORD}, hashtext($1)::oid) and objsubid = 2`;
  async function holders() {
    const [rows] = await connections.use(kind, (query) => query(text, [recordId]));
    return (rows as { holder: string }[]).map(({ holder }) => holder);
  }
  const until = performance.now() + connections.timeoutMs;
  let left = await holders();
  for (let pauseMs = 2; left.length > 0; pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS)) {
    if (performance.now() > until)
      throw unavailable(`a write to the application did not end within ${connections.timeoutMs / 1000} s`, 'ETIMEDOUT');
    await sleep(pauseMs);
    left = (await holders()).filter((holder) => left.includes(holder));
  }
}

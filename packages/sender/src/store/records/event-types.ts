import { sql as raw } from 'kysely';
import { SenderError } from '../../model/errors.js';
import { type EventType, MAX_CATALOG_SIZE, MAX_EVENT_TYPES } from '../../model/event-type.js';
import { all, one, type Program, type Sql } from '../database.js';

const ROWS_PER_STATEMENT = 200;

/** An entry as it is stored. */
export interface EventTypeRow {
  folded: string;
  type: string;
  description: string;
  schema: string | null;
  details: string;
}

/** The stored entries at one revision, by their names in lower case. Nothing in it is ever changed. */
export interface StoredCatalog {
  revision: number;
  entries: ReadonlyMap<string, EventType>;
  /** Some entry has a schema that events must fit. */
  enforces: boolean;
}

export const EMPTY: StoredCatalog = { revision: 0, entries: new Map(), enforces: false };

export const sizeOf = ({ description, schema, details }: EventTypeRow) =>
  description.length + (schema?.length ?? 0) + details.length;

/** How old a PostgreSQL transaction's view may be, in milliseconds. */
const VIEW_AGE = `case when current_setting('transaction_isolation') = 'read committed' then 0
  else extract(epoch from clock_timestamp() - transaction_timestamp()) * 1000 end`;

/**
 * Reads what has changed since `known`. It needs no transaction, and reads only text, since it may run through the
 * host's own driver. `ageMs` is how far behind the store the answer may be, which `mayLag` asks PostgreSQL.
 */
export function* readCatalog(
  sql: Sql,
  known: StoredCatalog,
  mayLag = false,
): Program<{ catalog: StoredCatalog; ageMs: number }> {
  const text = (expression: string) => raw.raw<string>(`cast(${expression} as text)`);
  const head = yield* one(
    sql
      .selectFrom('hookseal_catalog')
      .where('id', '=', raw.lit(1))
      .select([text('coalesce(max(revision), 0)').as('revision'), text(mayLag ? VIEW_AGE : '0').as('age')]),
  );
  const [revision, ageMs] = [Number(head.revision), Number(head.age)];
  if (revision <= known.revision) return { catalog: known, ageMs };

  const ifNew = (column: string) => text(`case when revision > ${known.revision} then ${column} end`);
  const rows = yield* all(
    sql
      .selectFrom('hookseal_event_types')
      .select([
        'folded',
        ifNew('type').as('type'),
        ifNew('description').as('description'),
        ifNew('schema').as('schema'),
        ifNew('details').as('details'),
        ifNew('revision').as('written'),
        ifNew('created_at').as('created'),
        ifNew('updated_at').as('updated'),
      ]),
  );
  const entries = new Map<string, EventType>();
  for (const { folded, type, description, schema, details, written, created, updated } of rows) {
    const entry: EventType | undefined = type
      ? {
          type,
          description,
          schema: schema ? JSON.parse(schema) : null,
          ...{ enforced: true, examples: [], hidden: false, deprecated: false, metadata: {}, extensions: {} },
          ...JSON.parse(details),
          source: 'store',
          revision: Number(written),
          createdAt: new Date(Number(created)),
          updatedAt: new Date(Number(updated)),
        }
      : known.entries.get(folded);
    if (entry) entries.set(folded, entry);
  }
  const enforces = [...entries.values()].some(({ schema, enforced }) => schema && enforced);
  return { catalog: { revision, entries, enforces }, ageMs };
}

function* nextRevision(sql: Sql): Program<number> {
  const counted = sql
    .insertInto('hookseal_catalog')
    .values({ id: 1, revision: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ revision: raw`hookseal_catalog.revision + 1` }));
  return (yield* one(counted.returning('revision'))).revision;
}

export function* putEventTypes(sql: Sql, rows: EventTypeRow[], now: number): Program<void> {
  const size = raw<number>`coalesce(sum(length(description) + coalesce(length(schema), 0) + length(details)), 0)`;
  const totals = sql.selectFrom('hookseal_event_types').select([raw<number>`count(*)`.as('count'), size.as('size')]);
  const before = yield* one(totals);
  const revision = yield* nextRevision(sql);
  for (let at = 0; at < rows.length; at += ROWS_PER_STATEMENT) {
    const some = rows.slice(at, at + ROWS_PER_STATEMENT);
    const replaced = ['type', 'description', 'schema', 'details', 'revision', 'updated_at'];
    const change = Object.fromEntries(replaced.map((column) => [column, raw.ref(`excluded.${column}`)]));
    yield* all(
      sql
        .insertInto('hookseal_event_types')
        .values(some.map((row) => ({ ...row, revision, created_at: now, updated_at: now })))
        .onConflict((conflict) => conflict.column('folded').doUpdateSet(change)),
    );
  }
  const after = yield* one(totals);
  // A catalog from an earlier release may be over a limit already.
  if (after.count <= Math.max(before.count, MAX_EVENT_TYPES) && after.size <= Math.max(before.size, MAX_CATALOG_SIZE)) {
    return;
  }
  throw new SenderError(
    'conflict',
    `The catalog holds at most ${MAX_EVENT_TYPES} event types, of ${MAX_CATALOG_SIZE} characters in all. Delete some.`,
  );
}

export function* deleteEventType(sql: Sql, folded: string): Program<void> {
  yield* nextRevision(sql);
  yield* all(sql.deleteFrom('hookseal_event_types').where('folded', '=', folded));
}

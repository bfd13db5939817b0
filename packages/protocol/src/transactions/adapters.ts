/** The database that a transaction is on. */
export type Dialect = 'postgres' | 'mysql';

// Each shape differs from its library's database or pool in one member, so that passing one of those does not compile.

/** What Drizzle's `transaction()` gives its callback. */
export interface DrizzleTransaction {
  execute(query: never): PromiseLike<unknown>;
  rollback(): never;
}

/** What Kysely's `transaction().execute()` gives its callback. */
export interface KyselyTransaction {
  readonly isTransaction: true;
  withoutPlugins(): { executeQuery(query: never): Promise<unknown> };
}

/** What Knex's `transaction()` gives its callback. */
export interface KnexTransaction {
  raw(text: string, values: never): PromiseLike<unknown>;
  isCompleted(): boolean;
}

/** What Prisma's `$transaction()` gives its callback. */
export interface PrismaTransaction {
  $queryRawUnsafe(text: string, ...values: unknown[]): PromiseLike<unknown>;
  $connect?: undefined;
}

/** What postgres.js's `sql.begin()` gives its callback, or a reserved connection that ran BEGIN. */
export type PostgresJsTransaction = { unsafe(text: string, values: never): PromiseLike<unknown> } & (
  | { savepoint: unknown }
  | { release(): void }
);

/** A connection of pg or mysql2, or your own object that resolves to `{ rows }` as pg does. */
export interface SqlConnection {
  query(text: string, values: unknown[]): unknown;
  totalCount?: undefined;
  getConnection?: undefined;
}

/** A transaction of Drizzle, Kysely, Knex, Prisma or postgres.js, or a connection of pg or mysql2 that ran BEGIN. */
export type CallersTransaction =
  DrizzleTransaction | KyselyTransaction | KnexTransaction | PrismaTransaction | PostgresJsTransaction | SqlConnection;

export interface Adapter {
  /** The method by which the library is known. */
  method: string;
  /** If the object is plainly not a transaction: what it is, and what to pass instead. */
  refusal(trx: Record<string, unknown>): string | false;
  /** Resolves to the rows, or to the result of the driver underneath. */
  run(trx: never, text: string, values: unknown[], dialect: Dialect): unknown;
}

const rootOf = (what: string, method: string) => `${what}. Pass the argument that ${method} gives its callback`;

/** The first adapter whose `method` the object has is used. `query` is last, since several libraries have it. */
export const ADAPTERS: readonly Adapter[] = [
  {
    method: '$queryRawUnsafe',
    refusal: (trx) => Boolean(trx.$connect) && rootOf('the Prisma client', '$transaction()'),
    run: (trx: PrismaTransaction, text, values) => trx.$queryRawUnsafe(text, ...values),
  },
  {
    method: 'withoutPlugins',
    refusal: (trx) => !trx.isTransaction && rootOf('the Kysely database', 'transaction().execute()'),
    // A plugin could rename the columns, or parse their text.
    run(trx: KyselyTransaction, sql, parameters) {
      const query = { kind: 'RawNode', sqlFragments: [sql], parameters: [] };
      return trx.withoutPlugins().executeQuery({ sql, parameters, query, queryId: { queryId: 'hookseal' } } as never);
    },
  },
  {
    method: 'selectDistinct',
    refusal: (trx) => !trx.rollback && rootOf('the Drizzle database', 'transaction()'),
    run(trx: DrizzleTransaction, sql, params) {
      const built = { toQuery: () => ({ sql, params }) };
      return trx.execute({ getSQL: () => built } as never);
    },
  },
  {
    method: 'queryBuilder',
    refusal: (trx) => !trx.isTransaction && rootOf('the Knex instance', 'transaction()'),
    run(trx: KnexTransaction, text, values, dialect) {
      if (dialect === 'mysql') return trx.raw(text, values as never);
      const inOrder: unknown[] = [];
      const marked = text.replace(/\$(\d+)/g, (_, place) => {
        inOrder.push(values[place - 1]);
        return '?';
      });
      return trx.raw(marked, inOrder as never);
    },
  },
  {
    method: 'unsafe',
    refusal: (trx) => !trx.savepoint && !trx.release && rootOf('the postgres.js pool', 'sql.begin()'),
    async run(trx: PostgresJsTransaction, text, values) {
      const rows = (await trx.unsafe(text, values as never)) as object[];
      // The `transform` option of postgres.js may have changed the case of the column names.
      return rows.map((row) => Object.fromEntries(Object.entries(row).map(([key, v]) => [key.toLowerCase(), v])));
    },
  },
  {
    method: 'query',
    refusal: (trx) => ('totalCount' in trx || 'getConnection' in trx) && 'a Pool. Pass the connection that ran BEGIN',
    run(trx: SqlConnection & { promise?(): SqlConnection; threadId?: number }, sql, values) {
      if (trx.threadId === undefined) return trx.query(sql, values);
      // This is mysql2. Its connection may take callbacks, and may be set to give rows in other shapes.
      return (trx.promise?.() ?? trx).query({ sql, rowsAsArray: false, nestTables: false } as never, values);
    },
  },
];

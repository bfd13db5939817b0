// Format 2, part 3: copies the records that format 1's server kept outside the sender's store.
import type { Insertable } from 'kysely';
import { all, type Program, type Sql } from '../../database.js';
import { makeRecords } from '../../records/tenant-records.js';
import type { Tables } from '../../tables.js';
import type { Step } from '../step.js';

/** In the order in which the old server's queries lock them. */
export const OLD_RECORD_TABLES = ['portal_links', 'api_keys', 'audit', 'event_types', 'version'] as const;
export type OldTable = (typeof OLD_RECORD_TABLES)[number];

export const releasedName = (table: OldTable) => `hookseal_server_${table}`;
export const fencedName = (table: OldTable) => `hookseal_old_server_${table}`;

/** Where a dialect finds the old server's tables. */
export interface OldRecords {
  /**
   * Gives the tables their fenced names, unless they have them, and says whether there are any. From then on each query
   * of an old server fails, so it cannot accept a revocation that the copy would miss.
   */
  fence(): Program<boolean>;
  select<Row>(columns: string, table: OldTable, rest?: string): Program<Row[]>;
  /** Statements for the migration's last transaction. */
  cleanup: string[];
}

interface Copy<Row> {
  name: string;
  table: OldTable;
  columns: string;
  /** Tables with no `seq` are gone through by offset, which holds still since they are fenced. */
  order: 'seq' | 'id' | 'folded';
  batchRows: number;
  insert(sql: Sql, rows: Row[]): Program<unknown>;
}

function copying<Row>(old: OldRecords, { name, table, columns, order, batchRows, insert }: Copy<Row>): Step {
  return {
    name,
    *total() {
      if (!(yield* old.fence())) return 0;
      const size = order === 'seq' ? 'max(seq) - min(seq) + 1' : 'count(*)';
      return (yield* old.select<{ size: number | null }>(`${size} as size`, table))[0]?.size ?? 0;
    },
    *batch(sql, _, [done = 0]) {
      if (!(yield* old.fence())) return undefined;
      const rest =
        order === 'seq'
          ? `where seq > ${done} order by seq limit ${batchRows}`
          : `order by ${order} limit ${batchRows} offset ${done}`;
      const rows = yield* old.select<{ seq?: number }>(order === 'seq' ? `seq, ${columns}` : columns, table, rest);
      const [first, last] = [rows[0], rows.at(-1)];
      if (!first || !last) return undefined;
      yield* insert(sql, rows.map(({ seq: _seq, ...row }) => row) as Row[]);
      const end = last.seq ?? done + rows.length;
      return { position: [end], rows: end - (done || (first.seq ?? 1) - 1) };
    },
  };
}

type Rows<Table extends keyof Tables> = Insertable<Tables[Table]>[];

/** Each batch commits with its position, and the source no longer changes. So every row is copied exactly once. */
export const recordSteps = (old: OldRecords): Step[] => [
  copying(old, {
    name: 'API keys',
    table: 'api_keys',
    columns: 'id, tenant, name, scopes, token_hash, created_at, revoked_at',
    order: 'seq',
    batchRows: 1000,
    *insert(sql, rows: Rows<'hookseal_api_keys'>) {
      yield* all(sql.insertInto('hookseal_api_keys').values(rows));
      yield* makeRecords(
        sql,
        rows.map(({ tenant, created_at }) => ({ tenant: tenant as string, used_at: created_at })),
      );
    },
  }),
  copying(old, {
    name: 'portal links',
    table: 'portal_links',
    columns: 'id, tenant, label, scopes, token_hash, api_key_id, expires_at',
    order: 'id',
    batchRows: 1000,
    insert: (sql, rows: Rows<'hookseal_portal_links'>) => all(sql.insertInto('hookseal_portal_links').values(rows)),
  }),
  copying(old, {
    name: 'audit entries',
    table: 'audit',
    columns: 'id, at, tenant, actor, action, target',
    order: 'seq',
    batchRows: 1000,
    insert: (sql, rows: Rows<'hookseal_audit'>) => all(sql.insertInto('hookseal_audit').values(rows)),
  }),
  copying(old, {
    name: 'event types',
    table: 'event_types',
    columns: 'folded, type, description, schema',
    order: 'folded',
    // A schema can have a megabyte.
    batchRows: 20,
    *insert(sql, rows: Rows<'hookseal_event_types'>) {
      // Format 1 did not say when a type was made.
      const stamp = { revision: 1, created_at: Date.now(), updated_at: Date.now() };
      yield* all(sql.insertInto('hookseal_event_types').values(rows.map((row) => ({ ...row, ...stamp }))));
      yield* all(
        sql
          .insertInto('hookseal_catalog')
          .values({ id: 1, revision: 1 })
          .onConflict((conflict) => conflict.doNothing()),
      );
    },
  }),
];

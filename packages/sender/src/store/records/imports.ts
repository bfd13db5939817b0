import type { Insertable } from 'kysely';
import { all, type Sql } from '../database.js';
import type { Sealed, Tables } from '../tables.js';

export const importRows = (sql: Sql, scope: string, after: string, limit: number) =>
  all(
    sql
      .selectFrom('hookseal_imports')
      .select(['name', 'digests'])
      .where('scope', '=', scope)
      .where('name', '>', after)
      .orderBy('name')
      .limit(limit),
  );

/** Of every scope. */
export const importsAfter = (sql: Sql, after: number, limit: number) =>
  all(sql.selectFrom('hookseal_imports').selectAll().where('seq', '>', after).orderBy('seq').limit(limit));

export const resealImport = (sql: Sql, seq: number, digests: Sealed) =>
  all(sql.updateTable('hookseal_imports').set({ digests }).where('seq', '=', seq));

export const putImportRow = (sql: Sql, row: Insertable<Tables['hookseal_imports']>) =>
  all(
    sql
      .insertInto('hookseal_imports')
      .values(row)
      .onConflict((conflict) => conflict.columns(['scope', 'name']).doUpdateSet({ digests: row.digests })),
  );

export const deleteImportRow = (sql: Sql, scope: string, name: string) =>
  all(sql.deleteFrom('hookseal_imports').where('scope', '=', scope).where('name', '=', name));

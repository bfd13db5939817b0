import { HooksealError } from '../errors.js';
import { ADAPTERS, type CallersTransaction, type Dialect } from './adapters.js';

type Rows = Record<string, unknown>[];

/**
 * Runs SQL with the dialect's own placeholders. Some libraries convert values and column names, so pass only text, numbers
 * or bytes, select only text or integers, and name each column with one lower-case word. An error from the database keeps
 * its `code`, and holds neither the statement nor its values.
 */
export type TransactionQuery = (text: string, values: readonly unknown[]) => Promise<Record<string, unknown>[]>;

/** The one code of `UnusableTransaction`. */
export type UnusableTransactionErrorCode = 'unusable_transaction';

/** What was passed as a transaction is a pool, a database or an unknown object. The message says what to pass. */
export class UnusableTransaction extends HooksealError<UnusableTransactionErrorCode> {
  override readonly name = 'UnusableTransaction';

  constructor(message: string) {
    super('unusable_transaction', message);
  }
}

/**
 * Gives a function that runs SQL in the caller's transaction. It throws `UnusableTransaction` for an object that is plainly
 * not one, such as a pool, and calls it `name`. Only the database can say whether a transaction is open.
 */
export function queryIn(trx: CallersTransaction, dialect: Dialect, name = "completeIn()'s argument"): TransactionQuery {
  const adapter = ADAPTERS.find(({ method }) => typeof Object(trx)[method] === 'function');
  if (!adapter) {
    const client = dialect === 'mysql' ? 'a mysql2 connection' : 'postgres.js, a pg client';
    throw new UnusableTransaction(
      `${name} must be a transaction of Drizzle, Kysely, Knex, Prisma or ${client}, ` +
        'or an object with query(text, values) that resolves to { rows }.',
    );
  }
  const refusal = adapter.refusal(Object(trx));
  if (refusal) throw new UnusableTransaction(`${name} is ${refusal}: this one is not in a transaction.`);
  return async (text, values) => {
    let result: unknown;
    try {
      result = await adapter.run(trx as never, text, [...values], dialect);
    } catch (error) {
      throw databaseErrorIn(error, adapter.method === 'queryBuilder') ?? error;
    }
    const rows = rowsIn(result, dialect);
    if (rows) return rows;
    throw new UnusableTransaction(`The query(text, values) of ${name} must resolve to { rows }.`);
  };
}

function rowsIn(result: unknown, dialect: Dialect): Rows | undefined {
  const rows = Object(result).rows ?? result;
  if (!Array.isArray(rows)) return undefined;
  if (dialect === 'postgres') return rows;
  // mysql2 gives [rows, fields], with a summary in place of the rows for a write.
  return Array.isArray(rows[0]) ? rows[0] : 'affectedRows' in Object(rows[0]) ? [] : rows;
}

/** Drizzle and Prisma wrap the database's error, and Knex puts the statement before its message. */
function databaseErrorIn(error: unknown, isKnex: boolean): Error | undefined {
  const prisma = Object(error).meta?.driverAdapterError?.cause;
  if (prisma?.originalCode) {
    const { originalCode: code, originalMessage: message } = prisma;
    return Object.assign(new Error(message), { code, errno: Number(code), severity: 'ERROR' });
  }
  const found = [error, Object(error).cause].map(Object).find((each) => each.severity || each.sqlState);
  if (!found) return undefined;
  const { code, errno, sqlState, severity, sqlMessage, message } = found;
  const text = sqlMessage ?? (isKnex ? message.split(' - ').at(-1) : message);
  return Object.assign(new Error(text), { code, errno, sqlState, severity });
}

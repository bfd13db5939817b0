export type SqlValue = string | number | Uint8Array | null;
export type Row = Record<string, unknown>;

/**
 * One statement, with a `?` for each of `names`. Parameters are positional, because each client binds named ones
 * differently.
 */
export interface Statement {
  readonly text: string;
  readonly names: readonly string[];
}

/**
 * One atomic step. No statement can depend on the program's reading of an earlier one's rows, since D1 takes them all
 * at once. The statements read `values` as `@name`, and the time as `@nowMs`.
 */
export interface Step {
  /**
   * A `write` may be lost in a power cut, which is safe because the cut also kills the claim's owner. An `attempt` is a
   * write that does nothing, and gives no rows, if the database is locked.
   */
  readonly kind: 'read' | 'attempt' | 'write' | 'durable';
  readonly statements: readonly Statement[];
  readonly values: object;
}

/** What the dialect needs of a database. */
export interface Engine {
  /** The most bytes in a row. */
  readonly maxRowBytes: number;
  /** Whether a step costs so little that a cheap one is worth trying first. Otherwise each is a round trip. */
  readonly isLocal: boolean;
  /** Resolves to the rows of each statement. */
  run(step: Step): Promise<Row[][]>;
}

/** The limit of D1 and of a Durable Object. */
export const CLOUDFLARE_ROW_BYTES = 2_000_000;

export function statement(sql: string): Statement {
  const names: string[] = [];
  const text = sql.replace(/@(\w+)/g, (_, name: string) => {
    names.push(name);
    return '?';
  });
  return { text, names };
}

export function parametersOf({ names }: Statement, values: object, nowMs: number): SqlValue[] {
  return names.map((name) => (name === 'nowMs' ? Math.floor(nowMs) : (Reflect.get(values, name) ?? null)));
}

/** Gives a row the contract's types. Clients differ over blobs, and an application may have asked for bigints. */
export function plain<Shape>(row: Row): Shape {
  const result: Row = {};
  for (const name in row) {
    const value = row[name];
    if (typeof value === 'bigint') result[name] = Number(value);
    else if (value instanceof ArrayBuffer || Array.isArray(value)) result[name] = new Uint8Array(value as ArrayBuffer);
    else result[name] = value ?? undefined;
  }
  return result as Shape;
}

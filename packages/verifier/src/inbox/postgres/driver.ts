/** A statement, as text or as pg's query object. */
export type QueryText = string | { text: string; values?: unknown[]; name?: string; rowMode?: 'array' };

/** A connection that is checked out. It is released once. */
export interface Connection {
  query(text: QueryText, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** `destroy` closes the connection. Use it when the connection may be silent, busy or inside a transaction. */
  release(destroy?: boolean): void;
}

/** What the inbox needs of a client library's pool. */
export interface Driver {
  /** The most connections that the pool opens. */
  readonly size: number;
  idleCount(): number;
  connect(): Promise<Connection>;
  /** A connection from outside the pool, if the library can make one. */
  connectSpare?(): Promise<Connection>;
}

export const SQLSTATE = {
  abortedTransaction: '25P02',
  serializationFailure: '40001',
  deadlock: '40P01',
  notPermitted: '42501',
  lockTimeout: '55P03',
} as const;

export function sqlState(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code);
}

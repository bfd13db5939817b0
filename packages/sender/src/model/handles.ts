// What users see of a store and a limiter. Their working members are in store/store.ts and limiter/rate-limiter.ts.

/** Where a sender keeps its state. Get one from `sqliteStore()` or `postgresStore()`, and pass it to `createSender()`. */
export interface Store {
  readonly kind: 'sqlite' | 'postgres';
  /** `sender.close()` does this for you. Call it only for a store that no sender took, as when `createSender()` throws. */
  close(): Promise<void>;
}

/** Where a sender counts rate limits. Get one from `redisLimiter()`, and pass it to `createSender()`. */
export interface Limiter {
  readonly kind: string;
}

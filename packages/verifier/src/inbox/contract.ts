/** One run's bid for one event. The same object goes to every inbox call of that run. */
export interface Claim {
  /** Whose events these are. With `identity`, it is the inbox's key. */
  readonly source: string;
  readonly identity: string;
  /** Unique to this run. Every write is fenced by it. */
  readonly token: string;
  /** Durations rather than times, so that the store's own clock is the only one that counts. */
  readonly leaseMs: number;
  readonly retentionMs: number;
}

export type ClaimResult =
  | { readonly state: 'claimed'; readonly firstSeenMs: number }
  | { readonly state: 'processing'; readonly leaseLeftMs: number }
  | { readonly state: 'completed' };

/** A transaction that the handler's writes share with the completion of its claim. */
export interface SharedTransaction<Tx> {
  /** What the handler receives as `tx`. */
  readonly tx: Tx;
  /** Ends the sharing. Resolves to whether the claim was completed in it; false if the handler wrote nothing. */
  commit(): Promise<boolean>;
  /** Ends the sharing and discards whatever is not yet committed. */
  rollback(): Promise<void>;
}

/**
 * What a store does for the inbox. Each call is one atomic step; timing and policy live in `Lease`.
 *
 *     absent or expired ── claim ──▶ processing ── complete ──▶ completed
 *                                      │     ▲
 *                release, or lease end ▼     │ claim
 *                                     claimable
 *
 * A store forgets an event `retentionMs` after its last claim or its completion, and frees the space by itself.
 */
export interface Inbox<Tx = undefined> {
  /** Idempotent by token: a claim that a driver resends finds itself the owner. */
  claim(claim: Claim): Promise<ClaimResult>;
  /** False when the token no longer owns the event. */
  renew(claim: Claim): Promise<boolean>;
  /** Durable once it resolves, and idempotent by token. False when the token no longer owns the event. */
  complete(claim: Claim): Promise<boolean>;
  /** Does nothing unless the token owns the event and has not completed it. */
  release(claim: Claim): Promise<void>;
  /** SQL stores only. Called when the handler first reads `tx`; `signal` aborts when the lease is lost. */
  share?(claim: Claim, signal: AbortSignal): SharedTransaction<Tx>;
}

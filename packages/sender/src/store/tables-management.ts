import type { Generated } from 'kysely';

/** Ciphertext in its envelope. No plain string is one, so nothing is stored bare, sealed twice or used to sign. */
export type Sealed = { readonly sealed: unique symbol };

/** The part of `Tables` for tenants, the event catalog, API callers and imports. Times are epoch milliseconds. */
export interface ManagementTables {
  /** Written only under the `queue` lock, and never in a caller's PostgreSQL transaction. */
  hookseal_tenant_records: {
    seq: Generated<number>;
    tenant: string;
    id: string;
    uid: string | null;
    name: string;
    /** JSON. Each of the tenant's endpoints has a copy of `rate_limit`. */
    metadata: string | null;
    rate_limit: string | null;
    /** See `sortKeyOf()` and `fold()`. */
    sort_key: Buffer;
    folded: string;
    created_at: number;
    updated_at: number;
    /** Set once its erasure has begun. */
    closed_at: number | null;
  };
  /** Tenants that have been used, and may have no record yet. With no unique key, so that no writer waits for another. */
  hookseal_first_uses: { seq: Generated<number>; tenant: string; used_at: number };
  hookseal_event_types: {
    /** The type in lower case. */
    folded: string;
    type: string;
    description: string;
    /** JSON. */
    schema: string | null;
    /** A JSON object with the entry's other fields. One that is absent has its default. */
    details: Generated<string>;
    /** The catalog's revision that wrote it. */
    revision: number;
    created_at: number;
    updated_at: number;
  };
  /** Its one row counts the changes to the event types. With no row, there have been none. */
  hookseal_catalog: { id: number; revision: number };
  hookseal_api_keys: {
    seq: Generated<number>;
    id: string;
    /** Null for a service key. */
    tenant: string | null;
    name: string;
    /** A JSON array. */
    scopes: string;
    token_hash: string;
    last_four: string | null;
    created_at: number;
    last_used_at: number | null;
    revoked_at: number | null;
  };
  /** Revoking a link deletes its row, so that no process's clock has a say. */
  hookseal_portal_links: {
    seq: Generated<number>;
    id: string;
    tenant: string;
    label: string | null;
    scopes: string;
    token_hash: string;
    /** The key with which it ends, if a key made it. */
    api_key_id: string | null;
    expires_at: number;
  };
  hookseal_audit: {
    seq: Generated<number>;
    id: string;
    at: number;
    tenant: string | null;
    /** A JSON `Actor`. */
    actor: string;
    action: string;
    target: string;
    target_name: string | null;
    /** A JSON array. */
    changed: string | null;
  };
  /** One row for each request that came with an `Idempotency-Key`. */
  hookseal_answers: {
    seq: Generated<number>;
    /** A digest of the principal and the key. */
    id: string;
    tenant: string | null;
    state: AnswerState;
    /** A digest of the request. It is sealed, since a request can hold a password that could be guessed. */
    request: Sealed;
    /** Only in the state `answered`. */
    answer: Sealed | null;
    created_at: number;
  };
  /** The events whose payloads an answer holds. */
  hookseal_answer_events: { event: number; answer: number };
  /** What an import last saw at its source. It outlives a tenant's erasure, so that a repeat does not bring the tenant back. */
  hookseal_imports: { seq: Generated<number>; scope: string; name: string; digests: Sealed };
}

/**
 * `unknown`: it failed, perhaps after its change. `too_large` and `erased`: it succeeded, and its answer is not kept.
 * An answer is also `too_large` once it no longer fits among its tenant's newest.
 */
export type AnswerState = 'running' | 'answered' | 'unknown' | 'too_large' | 'erased';

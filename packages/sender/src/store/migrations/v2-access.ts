import type { Generated } from 'kysely';
import type { Sealed } from '../tables.js';
import type { Ddl } from './step.js';

/** Further columns of `hookseal_keys`, by which people tell keys apart. */
export interface KeyLabels {
  name?: string | null;
  /** A JSON `Actor`. */
  created_by?: string | null;
  last_four?: string | null;
}

export interface AccessTables {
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
}

/**
 * `unknown`: it failed, perhaps after its change. `too_large` and `erased`: it succeeded, and its answer is not kept.
 * An answer is also `too_large` once it no longer fits among its tenant's newest.
 */
export type AnswerState = 'running' | 'answered' | 'unknown' | 'too_large' | 'erased';

export const accessTables = ({ in: in_, serial, clustered }: Ddl): string[] => [
  ...['name', 'created_by', 'last_four'].map((column) => `alter table ${in_}hookseal_keys add column ${column} text`),
  `create table ${in_}hookseal_api_keys (
    seq ${serial},
    id text not null unique,
    tenant text,
    name text not null,
    scopes text not null,
    token_hash text not null unique,
    last_four text,
    created_at bigint not null,
    last_used_at bigint,
    revoked_at bigint
  )`,
  `create table ${in_}hookseal_portal_links (
    seq ${serial},
    id text not null unique,
    tenant text not null,
    label text,
    scopes text not null,
    token_hash text not null unique,
    api_key_id text,
    expires_at bigint not null
  )`,
  `create table ${in_}hookseal_audit (
    seq ${serial},
    id text not null,
    at bigint not null,
    tenant text,
    actor text not null,
    action text not null,
    target text not null,
    target_name text,
    changed text
  )`,
  `create table ${in_}hookseal_answers (
    seq ${serial},
    id text not null unique,
    tenant text,
    state text not null,
    created_at bigint not null,
    request text not null,
    answer text
  )`,
  `create table ${in_}hookseal_answer_events (
    event bigint not null, answer bigint not null, primary key (event, answer)
  ) ${clustered}`,
  ...['api_keys', 'portal_links', 'answers'].map(
    (table) => `create index hookseal_${table}_by_tenant on ${in_}hookseal_${table} (tenant, seq)`,
  ),
  `create index hookseal_portal_links_by_expiry on ${in_}hookseal_portal_links (expires_at)`,
  `create index hookseal_audit_by_time on ${in_}hookseal_audit (at, seq)`,
  `create index hookseal_audit_by_tenant on ${in_}hookseal_audit (tenant, at, seq)`,
  `create index hookseal_answers_kept on ${in_}hookseal_answers (tenant, seq) where answer is not null`,
  `create index hookseal_answers_by_time on ${in_}hookseal_answers (created_at)`,
  `create index hookseal_answer_events_by_answer on ${in_}hookseal_answer_events (answer)`,
];

import type { Generated } from 'kysely';
import type { AttemptErrorCode } from '../model/attempt.js';
import type { DeliveryReason, DeliveryStatus } from '../model/delivery.js';
import type { DisabledReason, EndpointStatus } from '../model/endpoint.js';
import type { KeyAlgorithm, KeyState } from '../model/key.js';

/** Ciphertext in its envelope. No plain string is one, so nothing is stored bare, sealed twice or used to sign. */
export type Sealed = { readonly sealed: unique symbol };

/** The tables of `migrations.ts`. Times are epoch milliseconds. */
export interface Tables {
  hookseal_migrations: { version: number };
  hookseal_endpoints: {
    seq: Generated<number>;
    id: string;
    tenant: string;
    url: string;
    host: string;
    /** A JSON array. */
    allowlist: string;
    profile: string | null;
    /** A JSON object, sealed because its values are often credentials. */
    headers: Sealed | null;
    description: string;
    /** A JSON array. */
    events: string;
    status: EndpointStatus;
    disabled_reason: DisabledReason | null;
    scheme: string;
    /** JSON; null follows the sender's options. */
    retry: string | null;
    rate_limit: string | null;
    max_concurrency: number | null;
    /** What it missed while disabled and has not recovered: events after this row number, between these times. */
    missed_after: number | null;
    missed_since: number | null;
    missed_until: number | null;
    version: Generated<number>;
    failures: Generated<number>;
    failing_since: number | null;
    open_until: number | null;
    created_at: number;
    updated_at: number;
  };
  hookseal_subscriptions: { tenant: string; pattern: string; endpoint: number };
  hookseal_keys: {
    id: string;
    endpoint: number;
    state: KeyState;
    algorithm: KeyAlgorithm;
    /** Null once retired. */
    secret: Sealed | null;
    public_key: string | null;
    created_at: number;
    activated_at: number | null;
    retire_at: number | null;
  };
  hookseal_events: {
    seq: Generated<number>;
    id: string;
    tenant: string;
    type: string;
    ordering_key: string | null;
    idempotency_key: string | null;
    fingerprint: string | null;
    /** Null for JSON. */
    content_type: string | null;
    /** 1 if it was meant for one endpoint, whatever the filters say. */
    is_test: Generated<number>;
    created_at: number;
    body: Buffer;
  };
  hookseal_deliveries: {
    event: number;
    endpoint: number;
    tenant: string;
    status: DeliveryStatus;
    reason: DeliveryReason | null;
    attempts: Generated<number>;
    /** Replays that were asked for while it was under way. Each starts it again when it would have ended. */
    owed: Generated<number>;
    /** The bulk replay that queued it last. */
    replay: number | null;
    next_attempt_at: number | null;
    finished_at: number | null;
  };
  hookseal_replays: {
    seq: Generated<number>;
    id: string;
    tenant: string;
    total: number;
    created_at: number;
    last_due_at: number;
  };
  hookseal_activity: { tenant: string } & Record<
    'minute' | 'succeeded' | 'failed' | 'total_ms' | 'max_ms' | 'backlog',
    number
  >;
  hookseal_limits: { name: string; permits: string; expires_at: number };
  hookseal_pending: Queued;
  hookseal_leases: Queued & { token: number; expires_at: number };
  hookseal_attempts: {
    event: number;
    endpoint: number;
    number: number;
    started_at: number;
    duration_ms: number;
    status: number | null;
    error_code: AttemptErrorCode | null;
    error_message: string | null;
    excerpt: string | null;
    remote_address: string | null;
    tls_version: string | null;
    certificate_sha256: string | null;
  };
}

export interface Queued {
  endpoint: number;
  event: number;
  due_at: number;
  ordering_key: string | null;
  attempts: number;
  tries: number;
  queued_at: number;
}

import type { Generated } from 'kysely';
import type { AttemptErrorCode } from '../model/attempt.js';
import type { DeliveryReason, DeliveryStatus } from '../model/delivery.js';
import type { DisabledReason, EndpointStatus } from '../model/endpoint.js';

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
    max_concurrency: number | null;
    version: Generated<number>;
    failures: Generated<number>;
    failing_since: number | null;
    open_until: number | null;
    created_at: number;
    updated_at: number;
  };
  hookseal_subscriptions: { tenant: string; pattern: string; endpoint: number };
  hookseal_keys: { id: string; endpoint: number; secret: Sealed; created_at: number };
  hookseal_events: {
    seq: Generated<number>;
    id: string;
    tenant: string;
    type: string;
    ordering_key: string | null;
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
    next_attempt_at: number | null;
    finished_at: number | null;
  };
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

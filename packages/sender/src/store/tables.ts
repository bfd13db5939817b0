import type { Generated } from 'kysely';
import type { AttemptErrorCode } from '../model/attempt.js';
import type { DeliveryReason, DeliveryStatus } from '../model/delivery.js';
import type { DisabledReason, EndpointStatus } from '../model/endpoint.js';
import type { StoredAs } from '../model/features.js';
import type { QueuedAs } from '../model/job.js';
import type { KeyAlgorithm, KeyState } from '../model/key.js';
import type { NoticeReason, NoticeType } from '../model/notice.js';
import type { ReplayKind } from '../model/replay.js';
import type { ManagementTables, Sealed } from './tables-management.js';

export type { AnswerState, Sealed } from './tables-management.js';

/** Every table that `migrations/` makes. Times are epoch milliseconds. */
export interface Tables extends ManagementTables {
  hookseal_migrations: { version: number };
  /** Has a row while a migration is under way. */
  hookseal_upgrade: { step: number; position: string; done: number; total: number };
  /** `routes` changes with any of the tenant's endpoints. A tenant with no row is at 0. */
  hookseal_tenants: { name: string; routes: number };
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
    /** JSON, each as the setting of its name. */
    channels: string | null;
    filter: string | null;
    transform: string | null;
    batch: string | null;
    /** 1 if its receiver fetches its events. It then has no URL, and no owner. */
    is_pull: Generated<number>;
    /** JSON: its OAuth2 client and its TLS material, and the `ShownCredentials` of those. */
    credentials: Sealed | null;
    shown_credentials: string | null;
    /** When it was disabled and resumed, and the first outage that is to be recovered. A recovery clears them. */
    missed_since: number | null;
    missed_until: number | null;
    recover_from: number | null;
    /** Goes up with each change to the endpoint, its keys or its queue that its owner did not make. */
    revision: Generated<number>;
    failures: Generated<number>;
    faults: Generated<number>;
    failing_since: number | null;
    outage: Generated<number>;
    open_until: number | null;
    rest_until: number | null;
    created_at: number;
    updated_at: number;
    uid: string | null;
    former_id: string | null;
    /** Those two in lower case. The database's own `lower()` would follow its locale. */
    uid_key: string | null;
    former_key: string | null;
    /** A JSON object. */
    metadata: string | null;
    /** JSON `{ reason, since }`: its own suspension, and its tenant's. */
    suspension: string | null;
    tenant_suspension: string | null;
    /** Null if its URL was set while the sender asked for no challenge. */
    verification: 'pending' | 'passed' | 'waived' | null;
    verification_error: string | null;
    /** 1 if it is paused only by a suspension or a pending challenge, and becomes active when those end. */
    is_held: Generated<number>;
    /** The tenant's limits, which hold beside `rate_limit` and `max_concurrency`. The first is JSON. */
    own_rate_limit: string | null;
    own_max_concurrency: number | null;
    /** A copy of `rate_limit` in its tenant's record. */
    tenant_rate_limit: string | null;
    /** Goes up with each change to its settings, and with nothing else. */
    settings_version: Generated<number>;
    /** The last `outage` in which it was said to be failing. */
    noticed_outage: number | null;
  };
  /** Suspended tenants. Each of their endpoints has a copy of `suspension`, and a new one takes it from here. */
  hookseal_suspensions: { tenant: string; suspension: string };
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
    /** People tell keys apart by these three. `created_by` is a JSON `Actor`. */
    name?: string | null;
    created_by?: string | null;
    last_four?: string | null;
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
    /** Its channels, tags and uid. See `writeLabels()`. */
    labels: string | null;
    deliver_at: number | null;
    stored_as: Generated<StoredAs>;
    created_at: number;
    body: Buffer;
  };
  /** Finds events by channel, tag, uid or ordering key. See `labelsOf()`. */
  hookseal_labels: { tenant: string; label: string; event: number };
  /** Says that some event in a block of row numbers was sent in a minute. Times need not be in order. */
  hookseal_spans: { minute: number; block: number };
  /** Events of one tenant that have yet to get their deliveries. `plan` is a JSON `FanOutPlan`. */
  hookseal_fan_outs: {
    seq: Generated<number>;
    tenant: string;
    /** The time of its earliest event. */
    created_at: number;
    position: Generated<number>;
    remaining: number;
    plan: string;
  };
  /** The deliveries that have not ended. See `Job` for the columns. */
  hookseal_queue: {
    event: number;
    endpoint: number;
    due_at: number;
    size: number;
    ordering_key: string | null;
    attempts: Generated<number>;
    tries: Generated<number>;
    queued_at: number;
    reason: QueuedAs | null;
    replay: number | null;
    revision: Generated<number>;
  };
  /** The deliveries that have ended, each with the attempt that ended it, if one did. */
  hookseal_finished: {
    event: number;
    endpoint: number;
    tenant: string;
    /** `missed` is an event that was sent while the endpoint was disabled. Only a recovery sees it. */
    status: Exclude<DeliveryStatus, 'pending'> | 'missed';
    reason: DeliveryReason | null;
    attempts: number;
    /** For a dead letter, its endpoint's `outage` when it died. */
    outage: Generated<number>;
    /** The bulk replay that queued it last. */
    replay: number | null;
    finished_at: number;
  } & { [Column in keyof AttemptColumns]: AttemptColumns[Column] | null };
  /** The attempts that did not end their delivery, or that a replay has followed. */
  hookseal_attempts: {
    event: number;
    endpoint: number;
    number: number;
    /** 1 if someone asked for the next attempt. */
    replayed?: number | null;
  } & AttemptColumns;
  /** A process that delivers, from `start()` to `stop()` or to the loss of its lease. Times are the store's. */
  hookseal_processes: {
    id: Generated<number>;
    /** Counts its writes to the tables of ownership, so that one which arrives late is refused. */
    step: number;
    ended: number;
    seen_at: number;
    expires_at: number;
    /** How many requests its endpoints could have in flight. Null if it takes no more endpoints. */
    load: number | null;
    /** A JSON array of tenants, each with its requests in flight. */
    sending: string;
    /** A JSON `Doing`. */
    doing: string | null;
    is_drain: number;
  };
  hookseal_owners: { endpoint: number; process: number };
  /** A process's part of the cap of a tenant or a host. */
  hookseal_shares: { pool: string; process: number; slots: number; wanted: number };
  hookseal_replays: {
    seq: Generated<number>;
    id: string;
    tenant: string;
    total: number;
    created_at: number;
    last_due_at: number;
    per_second: number | null;
    /** An `erasure` is no replay. Its row only gives a task an id. */
    kind: Generated<ReplayKind | 'erasure'>;
    /** JSON, with times as numbers. Format 1 kept none. */
    filters: string | null;
    cancelled_at: number | null;
  };
  hookseal_activity: { tenant: string } & Record<
    'minute' | 'succeeded' | 'failed' | 'total_ms' | 'max_ms' | 'backlog',
    number
  >;
  hookseal_limits: { name: string; permits: string; expires_at: number };
  /** The master keys under which payloads may be stored. Finding that out from the events would read them all. */
  hookseal_payload_keys: { id: string };
  /** Each pass of the payloads' maximum age has erased the events that were sent before this time. */
  hookseal_expiry: { pass: number; sent_before: number };
  /** Has its one row while notices are on. `seen_at` is when a process that sends them last said so. */
  hookseal_notifying: { id: number; failures: number; seen_at: number };
  /** Written by the triggers. They only append, so they never wait for a lock. */
  hookseal_facts: Fact & { seq: Generated<number> };
  /** The facts that wait for their notice, counted. */
  hookseal_tallies: Fact & { count: number };
  /** When a tenant may next be the subject of a notice of a type. Every tally has its row here. */
  hookseal_notice_turns: { type: NoticeType; tenant: string; due_at: number };
  /** Notices that have yet to become events of `tenant`. `data` is JSON. */
  hookseal_notices: { seq: Generated<number>; tenant: string; type: NoticeType; idempotency_key: string; data: string };
}

/** Something that happened to an endpoint, and that a notice will report. */
export interface Fact {
  type: NoticeType;
  tenant: string;
  endpoint: number;
  reason: NoticeReason | '';
  event_id: string | null;
}

export interface AttemptColumns {
  started_at: number;
  duration_ms: number;
  http_status: number | null;
  error_code: AttemptErrorCode | null;
  error_message: string | null;
  url: string | null;
  /** The response's body, and any headers. See `packExcerpt()`. */
  excerpt: string | null;
  remote_address: string | null;
  tls_version: string | null;
  certificate_sha256: string | null;
}

// Format 2, part 1: its tables. `2-rows.ts` then converts the stored rows, and `3-server-records.ts` copies the old server's.
import { postgresTriggers } from '../../notice-triggers.js';
import type { Ddl } from '../step.js';

/** The longest lease that format 1 could take. */
const OLD_LEASE_MS = 308_000;

/** The condition of a partial index. A query has to repeat it word for word, or it will not use the index. */
export const MAY_BE_IN_TROUBLE = `(status in ('paused', 'disabled') or (status = 'active' and failures > 0))`;

const FACT_COLUMNS =
  'type text not null, tenant text not null, endpoint bigint not null, reason text not null, event_id text';

/**
 * None of these statements reads more than the endpoints, the replays and the requests in flight.
 *
 * A release that knows only format 1 cannot change events, deliveries or endpoints after them: each such write names a
 * table or a column that is gone, and so fails.
 */
export const format2 = (ddl: Ddl): string[] =>
  [changedTables, queue, controls, notices, payloads, access, tenants, eventTypes, imports, listings, handOver].flatMap(
    (statements) => statements(ddl),
  );

/** Renames and extends format 1's tables. */
const changedTables = ({ in: in_, clustered }: Ddl): string[] => [
  `drop table ${in_}hookseal_subscriptions`,
  `alter table ${in_}hookseal_pending rename to hookseal_old_pending`,
  `alter table ${in_}hookseal_leases rename to hookseal_old_leases`,
  `alter table ${in_}hookseal_deliveries rename to hookseal_finished`,

  `create table ${in_}hookseal_upgrade (
    step integer primary key, position text not null, done bigint not null, total bigint not null
  )`,
  `create table ${in_}hookseal_tenants (name text primary key, routes bigint not null) ${clustered}`,

  `alter table ${in_}hookseal_endpoints rename column version to revision`,
  ...[
    'faults bigint not null default 0',
    'outage bigint not null default 0',
    'rest_until bigint',
    'recover_from bigint',
    'is_pull integer not null default 0',
    ...['channels', 'filter', 'transform', 'batch', 'credentials', 'shown_credentials'].map((name) => `${name} text`),
  ].map((column) => `alter table ${in_}hookseal_endpoints add column ${column}`),
  `update ${in_}hookseal_endpoints set faults = failures, outage = 1 where failures > 0`,
  `update ${in_}hookseal_endpoints set recover_from = 1 where missed_since is not null`,

  ...['labels text', 'deliver_at bigint', 'stored_as integer not null default 0'].map(
    (column) => `alter table ${in_}hookseal_events add column ${column}`,
  ),
  // This is a table of its own, because an index on the events would have to be built in one long step.
  `create table ${in_}hookseal_labels (
    tenant text not null, label text not null, event bigint not null, primary key (tenant, label, event)
  ) ${clustered}`,

  `alter table ${in_}hookseal_replays add column per_second double precision`,
  `update ${in_}hookseal_replays set per_second = (total - 1) * 1000.0 / (last_due_at - created_at)
    where total > 1 and last_due_at > created_at`,

  // Dropping a column would rewrite the table on SQLite. These two are 0 and null in every row that stays.
  `alter table ${in_}hookseal_finished rename column owed to outage`,
  `alter table ${in_}hookseal_finished rename column next_attempt_at to started_at`,
  ...['duration_ms', 'http_status'].map((name) => `alter table ${in_}hookseal_finished add column ${name} integer`),
  ...['error_code', 'error_message', 'url', 'excerpt', 'remote_address', 'tls_version', 'certificate_sha256'].map(
    (name) => `alter table ${in_}hookseal_finished add column ${name} text`,
  ),
  `alter table ${in_}hookseal_attempts rename column status to http_status`,
  `alter table ${in_}hookseal_attempts add column replayed integer`,
  `alter table ${in_}hookseal_attempts add column url text`,
];

/** The queue, and which process owns each endpoint. */
const queue = ({ in: in_, serial, clustered }: Ddl): string[] => [
  `create table ${in_}hookseal_queue (
    event bigint not null,
    endpoint bigint not null,
    due_at bigint not null,
    queued_at bigint not null,
    size integer not null,
    attempts integer not null default 0,
    tries integer not null default 0,
    revision integer not null default 0,
    replay bigint,
    ordering_key text,
    reason text,
    primary key (event, endpoint)
  ) ${clustered}`,
  // The index begins with the endpoint, so reading one endpoint's queue never passes another's backlog.
  `create index hookseal_queue_lanes on ${in_}hookseal_queue (endpoint, due_at, event)`,
  `create index hookseal_queue_lines on ${in_}hookseal_queue (endpoint, ordering_key, event)
    where ordering_key is not null`,
  `create index hookseal_queue_by_replay on ${in_}hookseal_queue (replay) where replay is not null`,

  `create table ${in_}hookseal_fan_outs (
    seq ${serial},
    tenant text not null,
    created_at bigint not null,
    position bigint not null default 0,
    remaining bigint not null,
    plan text not null
  )`,
  `create index hookseal_fan_outs_by_tenant on ${in_}hookseal_fan_outs (tenant, seq, remaining, created_at)`,

  // This table has no unique key, since an open transaction that had used a key would make every other wait for it.
  `create table ${in_}hookseal_spans (minute bigint not null, block bigint not null)`,
  `create index hookseal_spans_by_minute on ${in_}hookseal_spans (minute, block)`,

  `create table ${in_}hookseal_processes (
    id ${serial},
    step bigint not null,
    ended integer not null,
    seen_at bigint not null,
    expires_at bigint not null,
    load bigint,
    is_drain integer not null,
    sending text not null,
    doing text
  )`,
  `create table ${in_}hookseal_owners (endpoint bigint primary key, process bigint not null) ${clustered}`,
  `create table ${in_}hookseal_shares (
    pool text not null,
    process bigint not null,
    slots integer not null,
    wanted integer not null,
    primary key (pool, process)
  ) ${clustered}`,
];

/** An endpoint's other names, its suspension, its challenge and its tenant's limits. */
const controls = ({ in: in_, clustered }: Ddl): string[] => [
  ...[
    ...['uid', 'uid_key', 'former_id', 'former_key', 'metadata'].map((name) => `${name} text`),
    ...['suspension', 'tenant_suspension', 'tenant_rate_limit'].map((name) => `${name} text`),
    ...['verification', 'verification_error', 'own_rate_limit'].map((name) => `${name} text`),
    'own_max_concurrency integer',
    'is_held integer not null default 0',
    'settings_version integer not null default 1',
  ].map((column) => `alter table ${in_}hookseal_endpoints add column ${column}`),
  `create unique index hookseal_endpoints_by_uid on ${in_}hookseal_endpoints (tenant, uid_key)
    where uid_key is not null and status <> 'deleted'`,
  `create index hookseal_endpoints_by_former_id on ${in_}hookseal_endpoints (tenant, former_key, seq)
    where former_key is not null`,
  `create table ${in_}hookseal_suspensions (tenant text primary key, suspension text not null) ${clustered}`,
];

/** Operational notices, from the recorded fact to the event that reports it. */
const notices = ({ in: in_, serial, clustered, bytes }: Ddl): string[] => [
  `alter table ${in_}hookseal_endpoints add column noticed_outage bigint`,
  `create table ${in_}hookseal_notifying (id integer primary key, failures bigint not null, seen_at bigint not null)`,
  `create table ${in_}hookseal_facts (seq ${serial}, ${FACT_COLUMNS})`,
  `create table ${in_}hookseal_tallies (
    ${FACT_COLUMNS}, count bigint not null, primary key (type, tenant, endpoint, reason)
  ) ${clustered}`,
  `create table ${in_}hookseal_notice_turns (
    type text not null, tenant text not null, due_at bigint not null, primary key (type, tenant)
  ) ${clustered}`,
  `create table ${in_}hookseal_notices (
    seq ${serial}, tenant text not null, type text not null, idempotency_key text not null, data text not null
  )`,
  ...(bytes === 'bytea' ? postgresTriggers(in_) : []),
];

/** The encryption and the expiry of payloads. */
const payloads = ({ in: in_ }: Ddl): string[] => [
  `create table ${in_}hookseal_payload_keys (id text primary key)`,
  `create table ${in_}hookseal_expiry (pass integer primary key, sent_before bigint not null)`,
];

/** API keys, portal links, the audit log and the answers kept for `Idempotency-Key`. */
const access = ({ in: in_, serial, clustered }: Ddl): string[] => [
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

/** Tenants' records. */
const tenants = ({ in: in_, serial, bytes }: Ddl): string[] => [
  `create table ${in_}hookseal_tenant_records (
    seq ${serial},
    tenant text not null unique,
    id text not null unique,
    uid text unique,
    name text not null,
    metadata text,
    rate_limit text,
    sort_key ${bytes} not null,
    folded text not null,
    created_at bigint not null,
    updated_at bigint not null,
    closed_at bigint
  )`,
  `create index hookseal_tenant_records_by_name on ${in_}hookseal_tenant_records (sort_key, seq)`,
  `create index hookseal_tenant_records_by_age on ${in_}hookseal_tenant_records (created_at, seq)`,
  `create table ${in_}hookseal_first_uses (seq ${serial}, tenant text not null, used_at bigint not null)`,
  `create index hookseal_first_uses_by_tenant on ${in_}hookseal_first_uses (tenant)`,
];

/** The event catalog. */
const eventTypes = ({ in: in_ }: Ddl): string[] => [
  `create table ${in_}hookseal_event_types (
    folded text primary key,
    revision bigint not null,
    created_at bigint not null,
    updated_at bigint not null,
    type text not null,
    description text not null,
    details text not null default '{}',
    schema text
  )`,
  `create table ${in_}hookseal_catalog (id integer primary key, revision bigint not null)`,
];

/** Imports from another sender. */
const imports = ({ in: in_, serial }: Ddl): string[] => [
  `create table ${in_}hookseal_imports (
    seq ${serial},
    scope text not null,
    name text not null,
    digests text not null,
    unique (scope, name)
  )`,
];

/** What the lists of troubled endpoints and of replays need. */
const listings = ({ in: in_ }: Ddl): string[] => [
  `create index hookseal_endpoints_in_trouble on ${in_}hookseal_endpoints (tenant) where ${MAY_BE_IN_TROUBLE}`,
  ...[`kind text not null default 'range'`, 'filters text', 'cancelled_at bigint'].map(
    (column) => `alter table ${in_}hookseal_replays add column ${column}`,
  ),
  `create index hookseal_replays_by_tenant on ${in_}hookseal_replays (tenant, seq)`,
];

/** The old release may still have requests in flight. A stand-in process owns their endpoints and slots until its leases end. */
const handOver = ({ in: in_ }: Ddl): string[] => [
  `insert into ${in_}hookseal_processes (step, ended, seen_at, expires_at, is_drain, sending)
    select 0, 0, expires_at - ${OLD_LEASE_MS}, expires_at, 0, '[]'
    from ${in_}hookseal_old_leases order by expires_at desc limit 1`,
  `insert into ${in_}hookseal_owners (endpoint, process)
    select distinct endpoint, id from ${in_}hookseal_old_leases, ${in_}hookseal_processes`,
  ...['tenant', 'host'].map(
    (kind) => `insert into ${in_}hookseal_shares (pool, process, slots, wanted)
      select '${kind} ' || ${kind}, p.id, count(*), count(*)
      from ${in_}hookseal_old_leases join ${in_}hookseal_endpoints on seq = endpoint, ${in_}hookseal_processes p
      group by ${kind}, p.id`,
  ),
  `insert into ${in_}hookseal_old_pending (endpoint, due_at, event, ordering_key, attempts, tries, queued_at)
    select endpoint, due_at, event, ordering_key, attempts, tries, queued_at from ${in_}hookseal_old_leases`,
];

/** Runs last, once every row is converted. */
export const format2Cleanup = ({ in: in_ }: Ddl): string[] => [
  `drop table ${in_}hookseal_old_pending`,
  `drop table ${in_}hookseal_old_leases`,
  `alter table ${in_}hookseal_endpoints drop column missed_after`,
];

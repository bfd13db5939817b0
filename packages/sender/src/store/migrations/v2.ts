import type { Ddl } from './step.js';
import { accessTables } from './v2-access.js';
import { controlTables } from './v2-controls.js';
import { eventTypeTables } from './v2-event-types.js';
import { importTables } from './v2-imports.js';
import { noticeTables } from './v2-notices.js';
import { overviewIndexes } from './v2-overview.js';
import { payloadTables } from './v2-payloads.js';
import { replayTables } from './v2-replays.js';
import { tenantTables } from './v2-tenants.js';

/** The longest lease that format 1 could take. */
const OLD_LEASE_MS = 308_000;

/**
 * Format 2's tables. None of these statements reads more than the endpoints, the replays and the requests in flight.
 *
 * A release that knows only format 1 cannot change events, deliveries or endpoints after them: each such write names a
 * table or a column that is gone, and so fails.
 */
export const format2 = (ddl: Ddl, { in: in_, serial, clustered } = ddl): string[] => [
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
  // Not an index of the events, which would have to be built in one long step.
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
  // Led by the endpoint: a backlog on one lies nowhere in the way of another.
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

  // With no unique key, since an open transaction that had used one would make every other wait.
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

  ...controlTables(ddl),
  ...noticeTables(ddl),
  ...payloadTables(ddl),
  ...accessTables(ddl),
  ...tenantTables(ddl),
  ...eventTypeTables(ddl),
  ...importTables(ddl),
  ...overviewIndexes(ddl),
  ...replayTables(ddl),

  // The old release may still have requests out. A stand-in owns their endpoints and slots until its leases end.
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

export const format2Cleanup = ({ in: in_ }: Ddl): string[] => [
  `drop table ${in_}hookseal_old_pending`,
  `drop table ${in_}hookseal_old_leases`,
  `alter table ${in_}hookseal_endpoints drop column missed_after`,
];

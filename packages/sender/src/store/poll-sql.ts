// The statements of a poll, which read the same in both dialects. `in_` goes before a table's name.

/** Hops from one endpoint's pending rows to the next's, reading one index entry for each. */
export const scanSql = (in_: string, after: string, limit: string) => `
  with recursive lanes (endpoint, position) as (
    select (select min(endpoint) from ${in_}hookseal_pending where endpoint > ${after}), 1
    union all
    select (select min(p.endpoint) from ${in_}hookseal_pending p where p.endpoint > lanes.endpoint), position + 1
    from lanes where endpoint is not null and position < ${limit}
  )
  select lanes.endpoint, tenant, status, open_until as "openUntil",
    (select min(due_at) from ${in_}hookseal_pending p where p.endpoint = lanes.endpoint) as "dueAt"
  from lanes cross join ${in_}hookseal_endpoints where seq = lanes.endpoint
  order by lanes.endpoint`;

export const LEASE_COLUMNS = `event, endpoint, token, ordering_key as "orderingKey", attempts, tries,
  queued_at as "queuedAt", due_at as "dueAt"`;

export const expiredSql = (in_: string, now: string, limit: string) =>
  `select ${LEASE_COLUMNS} from ${in_}hookseal_leases where expires_at < ${now} limit ${limit}`;

import type { Database } from 'better-sqlite3';
import type { EndpointStatus } from '../../model/endpoint.js';
import type { Grant } from '../../model/lane.js';
import { type Claim, type Job, type Message, PARKED } from '../queue.js';

type LaneRow = [number, string, string, EndpointStatus, number, number, number | null, number | null, number];
type LoadRow = [endpoint: number, tenant: string, host: string, failures: number, inFlight: number];
type DueRow = [event: number, dueAt: number, orderingKey: string | null, attempts: number, tries: number, at: number];
type MessageRow = [id: string, type: string, contentType: string | null, body: Buffer];

export function prepareClaim(db: Database): (claim: Claim) => { grants: Grant[]; jobs: Job[] } {
  // Lanes and loads come as JSON, which is parsed several times faster than the driver builds rows.
  // SQLite lets no LIMIT read the outer row, so the count of due rows is a statement of its own.
  const selectLanes = db
    .prepare<[number, string], string>(
      `select json_group_array(json_array(
       e.seq, tenant, host, status, version, failures, failing_since, open_until, coalesce(max_concurrency, ?)))
     from json_each(?) wanted cross join hookseal_endpoints e on e.seq = wanted.value`,
    )
    .pluck();
  // A bare `limit ?` makes SQLite plan the statement again at every run; an expression does not.
  const countDue = db
    .prepare<[number, number, number], number>(
      'select count(*) from (select 1 from hookseal_pending where endpoint = ? and due_at <= ? limit ? + 1)',
    )
    .pluck();
  const selectLoads = db
    .prepare<[], string>(
      `select json_group_array(json_array(endpoint, tenant, host, failures, inFlight))
     from (select endpoint, count(*) as inFlight from hookseal_leases group by endpoint)
     cross join hookseal_endpoints on seq = endpoint`,
    )
    .pluck();
  const selectDue = db
    .prepare<[number, number, number], DueRow>(
      `select event, due_at, ordering_key, attempts, tries, queued_at from hookseal_pending
       where endpoint = ? and due_at <= ? order by due_at, event limit ? + 0`,
    )
    .raw();
  // The lease is checked as well as the position, because an earlier event can be queued while a later is in flight.
  const mustWait = db
    .prepare<{ endpoint: number; key: string; event: number }, number>(
      `select exists (select 1 from hookseal_leases where endpoint = :endpoint and ordering_key = :key)
        or exists (select 1 from hookseal_pending indexed by hookseal_pending_lines
                   where endpoint = :endpoint and ordering_key = :key and event < :event)`,
    )
    .pluck();
  const park = db.prepare(
    `update hookseal_pending set due_at = ${PARKED} where endpoint = ? and due_at = ? and event = ?`,
  );
  const deletePending = db.prepare('delete from hookseal_pending where endpoint = ? and due_at = ? and event = ?');
  const insertLease = db.prepare(
    `insert into hookseal_leases (endpoint, event, due_at, ordering_key, attempts, tries, queued_at, token, expires_at)
     values (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const selectMessage = db
    .prepare<[number], MessageRow>('select id, type, content_type, body from hookseal_events where seq = ?')
    .raw();

  return ({ endpoints, maxConcurrency, allot, token, leaseMs, now }) => {
    const laneRows: LaneRow[] = JSON.parse(selectLanes.get(maxConcurrency, JSON.stringify(endpoints)) as string);
    const loadRows: LoadRow[] = JSON.parse(selectLoads.get() as string);
    const grants = allot(
      laneRows.map(([endpoint, tenant, host, status, version, failures, failingSince, openUntil, maxConcurrency]) => {
        const due = countDue.get(endpoint, now, maxConcurrency) ?? 0;
        return { endpoint, tenant, host, status, version, failures, failingSince, openUntil, maxConcurrency, due };
      }),
      loadRows.map(([endpoint, tenant, host, failures, inFlight]) => ({ endpoint, tenant, host, failures, inFlight })),
    );

    const expiresAt = Date.now() + leaseMs;
    const messages = new Map<number, Message>();
    const jobs: Job[] = [];
    for (const { lane, count } of grants) {
      if (count === 0) continue;
      const { endpoint } = lane;
      for (const [event, dueAt, orderingKey, attempts, tries, queuedAt] of selectDue.all(endpoint, now, count)) {
        if (orderingKey !== null && mustWait.get({ endpoint, key: orderingKey, event })) {
          park.run(endpoint, dueAt, event);
          continue;
        }
        deletePending.run(endpoint, dueAt, event);
        insertLease.run(endpoint, event, dueAt, orderingKey, attempts, tries, queuedAt, token, expiresAt);
        let message = messages.get(event);
        if (!message) {
          const [id, type, contentType, body] = selectMessage.get(event) as MessageRow;
          message = { id, type, contentType, body };
          messages.set(event, message);
        }
        jobs.push({ event, endpoint, token, orderingKey, attempts, tries, queuedAt, dueAt, lane, message });
      }
    }
    return { grants, jobs };
  };
}

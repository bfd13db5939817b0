// The parts of the hot path's SQL that read the same in both dialects. Rows come as JSON, which is parsed several times
// faster than either driver builds rows.
import { FRESH, type Job, PARKED } from '../model/job.js';
import type { WaitingLane } from './queue.js';

export interface Dialect {
  /** Goes before a table's name. */
  in: string;
  /** The function that makes a JSON array of its arguments. */
  jsonArray: string;
  /** Compares `ordering_key` with a value, in a way that only the index of lines can sort by. */
  keyIs(value: string): string;
}

/** The first queued delivery of an endpoint's ordering key. None is below `floor`, so the search begins there. */
export const headOfLine = (
  { in: in_, keyIs }: Dialect,
  columns: string,
  endpoint: string,
  key: string,
  floor = '0',
) => `
  select ${columns} from ${in_}hookseal_queue as head
  where head.endpoint = ${endpoint} and head.ordering_key ${keyIs(key)} and head.event >= ${floor}
  order by head.ordering_key, head.event limit 1`;

/**
 * Whether an earlier delivery with the row's ordering key is queued. It searches backwards from the row, since the
 * previous delivery is near, while the start of the line may lie past many dead rows.
 */
export const follows = ({ in: in_, keyIs }: Dialect, row: string, floor = '0') => `${row}.ordering_key is not null and (
  select 1 from ${in_}hookseal_queue as ahead
  where ahead.endpoint = ${row}.endpoint and ahead.ordering_key ${keyIs(`${row}.ordering_key`)}
    and ahead.event >= ${floor} and ahead.event < ${row}.event
  order by ahead.ordering_key desc, ahead.event desc limit 1) is not null`;

/** The queue's row `q`, for `toJob()`. `isFollower` is a condition on it. */
export const jobJson = (dialect: Dialect, isFollower = 'false') => `${dialect.jsonArray}(
  q.event, q.endpoint, q.due_at, q.size, q.ordering_key, case when ${isFollower} then 1 else 0 end,
  q.attempts, q.tries, q.queued_at, q.reason, q.replay,
  case when q.replay is not null then (select per_second from ${dialect.in}hookseal_replays where seq = q.replay) end,
  q.revision, (select revision from ${dialect.in}hookseal_endpoints where seq = q.endpoint))`;

export type JobRow = [
  event: number,
  endpoint: number,
  dueAt: number,
  size: number,
  orderingKey: string | null,
  follows: number,
  attempts: number,
  tries: number,
  queuedAt: number,
  reason: Job['reason'],
  replay: number | null,
  perSecond: number | null,
  revision: number,
  endpointRevision: number,
];

export const toJob = (row: JobRow): Job => ({
  event: row[0],
  endpoint: row[1],
  dueAt: row[2],
  size: row[3],
  orderingKey: row[4],
  follows: row[5] === 1,
  attempts: row[6],
  tries: row[7],
  queuedAt: row[8],
  reason: row[9],
  replay: row[10],
  perSecond: row[11],
  revision: row[12],
  endpointRevision: row[13],
  message: undefined,
});

/**
 * An endpoint's status as the dispatcher sees it. A pull endpoint counts as paused: events are queued for it, and
 * nothing is sent to it.
 */
export const STATUS_TO_SENDERS = `case when is_pull = 1 and status = 'active' then 'paused' else status end`;

/** Hops from one endpoint's rows to the next's, reading a few index entries for each. */
export function scanSql({ in: in_, jsonArray }: Dialect, after: string, limit: string): string {
  const next = (endpoint: string) =>
    `(select q.endpoint from ${in_}hookseal_queue q where q.endpoint > ${endpoint} order by q.endpoint, q.due_at limit 1)`;
  const firstDue = (from: number, to: number) => `(
    select ${jsonArray}(event, due_at, queued_at) from ${in_}hookseal_queue q
    where q.endpoint = lanes.endpoint and due_at between ${from} and ${to} order by due_at, event limit 1)`;
  const ofEndpoint = (column: string) => `(select ${column} from ${in_}hookseal_endpoints where seq = lanes.endpoint)`;
  return `
    with recursive lanes (endpoint, position) as (
      select ${next(after)}, 1
      union all
      select ${next('lanes.endpoint')}, position + 1 from lanes where endpoint is not null and position < ${limit}
    )
    select ${jsonArray}(
      endpoint, ${ofEndpoint(`${jsonArray}(${STATUS_TO_SENDERS}, open_until, rest_until)`)},
      (select process from ${in_}hookseal_owners o where o.endpoint = lanes.endpoint),
      ${firstDue(FRESH, FRESH)}, ${firstDue(FRESH + 1, PARKED - 1)}) as lane
    from lanes where endpoint is not null`;
}

type First = [event: number, dueAt: number, queuedAt: number] | null;
type LaneRow = [number, [WaitingLane['status'], number | null, number | null], number | null, First, First];

export function toWaitingLane({ lane }: { lane: string }): WaitingLane {
  const [endpoint, [status, openUntil, restUntil], owner, ...firsts]: LaneRow = JSON.parse(lane);
  const [fresh, timed] = firsts.map((row) => (row ? { event: row[0], dueAt: row[1], queuedAt: row[2] } : undefined));
  return { endpoint, status, openUntil, restUntil, owner, fresh, timed };
}

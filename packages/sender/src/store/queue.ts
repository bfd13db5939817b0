import type { AttemptResult, Header } from '../model/attempt.js';
import type { NextStep } from '../model/delivery.js';
import type { EndpointStatus } from '../model/endpoint.js';
import { SenderError } from '../model/errors.js';
import type { Job, Message } from '../model/job.js';
import type { Range } from '../policy/backlog.js';
import type { Audience } from '../policy/routing.js';
import type { Labelled } from './labels.js';

/** `hookseal_spans` finds events by time to within this many row numbers. It is part of the stored format. */
export const BLOCK_EVENTS = 1024;

export interface NewEvent extends Message, Labelled {
  tenant: string;
  idempotencyKey: string | null;
  /** A digest of the content, where there is an idempotency key. */
  fingerprint: string | null;
  /** When its first attempt is due, if that is later than now. */
  deliverAt: number | null;
  /** The id of its tenant's record, if the commit is to fail with `not_found` unless that record is open. It is not stored. */
  recordId?: string;
}

export function recordIdsOf(events: NewEvent[]): string[] {
  const ids = new Set<string>();
  for (const { recordId } of events) if (recordId !== undefined) ids.add(recordId);
  return [...ids];
}

/** Events, with what is to be stored beside them. */
export interface Commit {
  events: NewEvent[];
  /** For each event, the endpoints that get a delivery now. */
  audiences: Audience[];
  /** Each is stored if any event of its tenant is. */
  fanOuts: { tenant: string; createdAt: number; remaining: number; plan: string }[];
  /** What must hold, or nothing is stored: a tenant's routes are at this version, and it has no fan-out waiting. */
  checks: { tenant: string; routes: number | null; noFanOuts: boolean }[];
  /** The digest in a fingerprint that is stored under an event's key, or null if it is sealed and does not open. */
  openDigest?(stored: string, of: NewEvent): string | null;
}

export interface Enqueued {
  /** The tenants whose checks failed. If there are any, nothing was stored. */
  stale: string[];
  fanningOut: string[];
  /** For each event, its row number if this call stored it, or else 0. */
  numbers: number[];
  /** For each event that was not stored because its idempotency key was taken, the id of the one that took it. */
  earlierIds: Map<string, string>;
}

/** For an error that fails a whole commit, the id of the event that caused it, where the store can tell. */
export const eventAtFault = new WeakMap<object, string>();

/** The id to answer for an event whose idempotency key `earlier` has taken. */
export function earlierId(
  { openDigest }: Commit,
  event: NewEvent,
  earlier: { id: string; fingerprint: string | null },
): string {
  if (earlier.fingerprint === event.fingerprint) return earlier.id;
  const [had, given] = [earlier, event].map(({ fingerprint }) =>
    fingerprint && openDigest ? openDigest(fingerprint, event) : fingerprint,
  );
  // There is nothing to compare with if the earlier event has been erased, or if its master key is missing.
  if (had === null || had === given) return earlier.id;
  const error = new SenderError(
    'idempotency_conflict',
    `This idempotencyKey was already used for the event ${earlier.id}, with other content. Use a new key for a new event.`,
  );
  eventAtFault.set(error, event.id);
  throw error;
}

export type LoggedAttempt = AttemptResult & { startedAt: number; url?: string; requestHeaders?: Header[] };

/** What to record of a job. It applies only if the row still has the job's `attempts` and `revision`. */
export interface Settlement {
  job: Job;
  tenant: string;
  next: NextStep;
  /** Absent if the delivery was deferred. */
  attempt: LoggedAttempt | undefined;
  /** The new count of attempts against the retry schedule. */
  tries: number;
  outage: number;
  /** No delivery of the endpoint is queued below this event. */
  floor?: number;
}

export interface Settled {
  /** The positions of the settlements that did not apply. */
  unmatched: number[];
  /** The first delivery now in the line of each keyed settlement. One that was parked is due again. */
  heads: Job[];
}

/** An endpoint that has deliveries queued. */
export interface WaitingLane {
  endpoint: number;
  status: EndpointStatus;
  openUntil: number | null;
  restUntil: number | null;
  owner: number | null;
  /** The first of its first attempts, and the first of those that have a due time. */
  fresh: Pick<Job, 'event' | 'dueAt' | 'queuedAt'> | undefined;
  timed: Pick<Job, 'event' | 'dueAt' | 'queuedAt'> | undefined;
}

/**
 * The hot path, written for each dialect. Each operation is at most one commit, whatever the size of its batch, and
 * rejects with `store_unavailable` when trying again later may work. A delivery that succeeds at once costs one row in
 * the queue, and then one among the finished.
 *
 *   enqueue ─▶ queue ─settle─▶ finished
 *               ▲──┘ a retry or a deferral
 */
export interface Queue {
  /** The rows of each range, with no lock and no write. */
  read(ranges: Range[]): Promise<Job[][]>;
  /** The events that still exist, by row number. Large ones are read apart, so that small ones never wait for them. */
  messages(events: number[], large: boolean): Promise<Map<number, Message>>;
  /**
   * Records outcomes, and parks those of `followers` that still follow another. Resolves to nothing, and writes nothing,
   * if the process has lost its lease.
   */
  settle(process: number, settlements: Settlement[], followers: Job[], now: number): Promise<Settled | undefined>;
  /** Endpoints with deliveries queued, in order. The cost follows the endpoints, not their backlog. */
  scan(afterEndpoint: number, limit: number): Promise<WaitingLane[]>;
  /**
   * Only where deleted rows can linger: a number such that no event below it is still being committed. It lags by one
   * call, and stands still while a transaction that has sent an event stays open.
   */
  horizon?(): Promise<number>;
}

const LANES_PER_PAGE = 1000;

/** Every endpoint that has deliveries queued, a page at a time. */
export async function* waitingLanes(queue: Queue): AsyncGenerator<WaitingLane[]> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page = await queue.scan(after, LANES_PER_PAGE);
    yield page;
    after = page[LANES_PER_PAGE - 1]?.endpoint;
  }
}

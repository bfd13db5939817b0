import type { AttemptResult } from '../model/attempt.js';
import type { NextStep } from '../model/delivery.js';
import type { EndpointStatus } from '../model/endpoint.js';
import { SenderError } from '../model/errors.js';
import type { Grant, Lane, LaneLoad, LaneState } from '../model/lane.js';

/** The due time of a delivery that waits for an earlier one with its ordering key. It is never reached. */
export const PARKED = 9_000_000_000_000_000;

export interface NewEvent {
  id: string;
  tenant: string;
  type: string;
  body: Buffer;
  /** Null for JSON. */
  contentType: string | null;
  orderingKey: string | null;
  idempotencyKey: string | null;
  /** A digest of the content, where there is an idempotency key. */
  fingerprint: string | null;
  createdAt: number;
}

export interface Enqueued {
  /** The lanes that got work. */
  lanes: Lane[];
  /** For each event that was not stored because its idempotency key was taken, the id of the one that took it. */
  earlierIds: Map<string, string>;
}

/** The id to answer for an event whose idempotency key `earlier` has taken. */
export function earlierId(event: NewEvent, earlier: { id: string; fingerprint: string | null }): string {
  if (earlier.fingerprint === event.fingerprint) return earlier.id;
  throw new SenderError(
    'idempotency_conflict',
    `This idempotencyKey was already used for the event ${earlier.id}, with other content. Use a new key for a new event.`,
  );
}

/** A claimed delivery. `event` and `endpoint` are row numbers in the store. */
export interface Lease {
  event: number;
  endpoint: number;
  /** Only the holder of this token can settle the delivery. */
  token: number;
  orderingKey: string | null;
  /** Attempts in the log. */
  attempts: number;
  /** Attempts that count against the retry schedule. */
  tries: number;
  queuedAt: number;
  dueAt: number;
}

export interface Message {
  id: string;
  type: string;
  contentType: string | null;
  body: Buffer;
}

export interface Job extends Lease {
  lane: LaneState;
  message: Message;
}

export interface Claim {
  endpoints: number[];
  /** For endpoints that set no cap of their own. */
  maxConcurrency: number;
  /** Called while no other process can claim. Lanes come in the order of `endpoints`. */
  allot(lanes: LaneState[], loads: LaneLoad[]): Grant[];
  token: number;
  leaseMs: number;
  now: number;
}

export interface Settlement {
  lease: Lease;
  next: NextStep;
  /** Absent if the delivery was deferred. */
  attempt?: AttemptResult & { startedAt: number };
}

export interface WaitingLane extends Lane {
  status: EndpointStatus;
  /** When its first delivery is due. */
  dueAt: number;
  openUntil: number | null;
}

/**
 * The hot path, written for each dialect. Each operation is one commit, whatever the size of its batch, and rejects
 * with `store_unavailable` when trying again later may work.
 *
 *   enqueue ─▶ pending ─claim─▶ leases ─settle─▶ succeeded, dead
 *                 ▲───────── retry or deferral ──┘
 */
export interface Queue {
  /** Stores events with a delivery for each endpoint that subscribes, all or none. */
  enqueue(events: NewEvent[]): Promise<Enqueued>;
  /** Leases due deliveries. One whose ordering key is taken is parked instead, so jobs may be fewer than granted. */
  claim(claim: Claim): Promise<{ grants: Grant[]; jobs: Job[] }>;
  /**
   * Ends leases, and resolves to the settlements whose token still held. A delivery that would end while a replay is
   * owed goes back to pending instead, due now and with a fresh schedule.
   */
  settle<Each extends Settlement>(settlements: Each[], now: number): Promise<Each[]>;
  /** Lanes with pending deliveries, in order of `endpoint`. The cost follows the lanes, not their backlog. */
  scan(afterEndpoint: number, limit: number): Promise<WaitingLane[]>;
  /** Leases that ran out, by the store's clock. */
  expired(limit: number): Promise<Lease[]>;
}

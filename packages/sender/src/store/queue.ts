import type { AttemptResult } from '../model/attempt.js';
import type { NextStep } from '../model/delivery.js';
import type { EndpointStatus } from '../model/endpoint.js';
import type { Grant, Lane, LaneLoad, LaneState } from '../model/lane.js';

/** The due time of a delivery that waits for an earlier one with its ordering key. It is never reached. */
export const PARKED = 9_000_000_000_000_000;

export interface NewEvent {
  id: string;
  tenant: string;
  type: string;
  body: Buffer;
  orderingKey: string | null;
  createdAt: number;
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
  /** Stores events with a delivery for each endpoint that subscribes, and resolves to the lanes that got work. */
  enqueue(events: NewEvent[]): Promise<Lane[]>;
  /** Leases due deliveries. One whose ordering key is taken is parked instead, so jobs may be fewer than granted. */
  claim(claim: Claim): Promise<{ grants: Grant[]; jobs: Job[] }>;
  /** Ends leases, and resolves to the settlements whose token still held. */
  settle<Each extends Settlement>(settlements: Each[], now: number): Promise<Each[]>;
  /** Lanes with pending deliveries, in order of `endpoint`. The cost follows the lanes, not their backlog. */
  scan(afterEndpoint: number, limit: number): Promise<WaitingLane[]>;
  /** Leases that ran out, by the store's clock. */
  expired(limit: number): Promise<Lease[]>;
}

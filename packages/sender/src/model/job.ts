import type { DeferralReason } from './delivery.js';
import type { StoredAs } from './features.js';

// A queued delivery's due time is epoch milliseconds, or one of these three.

/** A first attempt. It is due at once, whatever any clock says. */
export const FRESH = 0;
/** A person asked for this attempt, so it goes before the rest. */
export const CHOSEN = 1;
/** It waits for an earlier delivery with its ordering key. This time is never reached. */
export const PARKED = 9_000_000_000_000_000;

/** A delivery in the queue. `event` and `endpoint` are row numbers in the store. */
export interface Job {
  event: number;
  endpoint: number;
  dueAt: number;
  /** The size of its body in bytes, so that reads and memory can be bounded without the body. */
  size: number;
  orderingKey: string | null;
  /** An earlier delivery with its ordering key is still queued. */
  follows: boolean;
  /** Attempts in the log. */
  attempts: number;
  /** Attempts that count against the retry schedule. */
  tries: number;
  queuedAt: number;
  reason: QueuedAs | null;
  /** The bulk replay that queued it, and that replay's rate. */
  replay: number | null;
  perSecond: number | null;
  /** Goes up when a replay is asked for. It tells an attempt that began before the replay from one that began after. */
  revision: number;
  /**
   * Its endpoint's revision when the job was read. It ensures that no delivery goes out under settings that had been
   * replaced by then.
   */
  endpointRevision: number;
  /** Its event, while that is in memory. */
  message: Message | undefined;
}

/** `missed` marks an event that was sent while its endpoint was disabled. */
export type QueuedAs = DeferralReason | 'missed';

/** What an attempt needs of an event. The deliveries of one event share it. */
export interface Message {
  id: string;
  type: string;
  /** Null for JSON. */
  contentType: string | null;
  isTest: boolean;
  createdAt: number;
  /** It is other than plain only between the store and the layer that encrypts and decrypts payloads. */
  storedAs: StoredAs;
  body: Buffer;
}

/** Says that an endpoint has new deliveries, from this event on. A hint may be lost: the poll finds the same. */
export type Hint = [endpoint: number, fromEvent: number];

/** The hint that a wide fan-out waits to be expanded. */
export const FAN_OUT_HINT: Hint = [0, 0];

/** Since when a queued delivery has been due, or when it will be. */
export const dueSince = ({ dueAt, queuedAt }: Pick<Job, 'dueAt' | 'queuedAt'>): number =>
  dueAt > CHOSEN && dueAt < PARKED ? dueAt : queuedAt;

export const DELIVERY_STATUSES = ['pending', 'succeeded', 'dead', 'cancelled'] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

/** Why a delivery was put off through no fault of the receiver. It costs no attempt. */
export type DeferralReason =
  'shutdown' | 'lease_expired' | 'displaced' | 'key_unavailable' | 'rate_limited' | 'limiter_unavailable';

/** Why a delivery ended without success, or was put off. */
export type DeliveryReason =
  | 'attempts_exhausted'
  | 'rejected'
  | 'endpoint_gone'
  | 'endpoint_disabled'
  | 'endpoint_deleted'
  | 'expired'
  | 'unsendable'
  | 'transform_failed'
  | 'cancelled'
  | 'discarded'
  | 'payload_erased'
  | 'payload_expired'
  | DeferralReason;

export type WaitingReason =
  | 'sending'
  | 'scheduled'
  | 'backoff'
  | 'paused'
  | 'suspended'
  | 'challenge'
  | 'endpoint_closed'
  | 'breaker'
  | 'retry_after'
  | 'rate_limit'
  | 'ordering'
  | 'batch'
  | 'pull'
  | 'replay_pace'
  | 'no_worker'
  | 'sender_trouble'
  | 'turn';

/** Why a pending delivery has not ended yet. */
export interface Waiting {
  reason: WaitingReason;
  /** When that reason ends, if a time is known. Another may follow it. */
  until: Date | null;
  /** With `ordering`, the id of the delivery that is first in its line. */
  blockedBy: string | null;
  /** Whether the reason was inferred. If so, nothing recorded it, and it is only the likeliest one. */
  isInferred: boolean;
}

export interface PayloadPreview {
  /** `large` was not read, and `locked` is encrypted under a master key that is missing. */
  kind: 'text' | 'binary' | 'large' | 'erased' | 'locked';
  /** With `text`, the start of the event's data. */
  text: string | null;
}

/** One event on its way to one endpoint. */
export interface Delivery {
  id: string;
  tenant: string;
  eventId: string;
  eventType: string;
  endpointId: string;
  status: DeliveryStatus;
  reason: DeliveryReason | null;
  /** Whether `endpoints.test()` sent it. */
  isTest: boolean;
  attemptCount: number;
  createdAt: Date;
  nextAttemptAt: Date | null;
  finishedAt: Date | null;
  /** Null once it has ended. */
  waiting: Waiting | null;
  /** Only in a list that was asked for previews. */
  preview?: PayloadPreview;
}

/** What happens to a delivery after an attempt or a deferral. */
export type NextStep =
  | { status: 'succeeded'; reason?: undefined }
  | { status: 'pending'; dueAt: number; reason?: DeferralReason }
  | { status: 'dead'; reason: DeliveryReason };

/** What is known of an event apart from its content. */
export interface EventSummary {
  id: string;
  tenant: string;
  type: string;
  contentType: string;
  channels: string[];
  tags: string[];
  uid: string | null;
  orderingKey: string | null;
  idempotencyKey: string | null;
  isTest: boolean;
  /** Its content is gone, and its body is empty. */
  isErased: boolean;
  deliverAt: Date | null;
  createdAt: Date;
}

/** An event as it was stored. `body` is the very bytes that every attempt sends, before any transform. */
export interface StoredEvent extends EventSummary {
  body: Uint8Array;
}

export interface ListedEvent extends EventSummary {
  /** False if it went to no endpoint. */
  hasDeliveries: boolean;
}

/** A bulk replay or a recovery, and how far it has come. */
export interface Replay extends Record<DeliveryStatus, number> {
  id: string;
  total: number;
  createdAt: Date;
  /** When the last of its deliveries falls due. */
  lastDueAt: Date;
}

import type { Batching, Filter, ShownCredentials, TransformChoice } from './features.js';
import type { EndpointRateLimit, RateLimit, RetryPolicy } from './fields.js';

export const ENDPOINT_STATUSES = ['active', 'paused', 'disabled', 'deleted'] as const;
export type EndpointStatus = (typeof ENDPOINT_STATUSES)[number];
export type DisabledReason = 'gone' | 'failing' | 'manual';

/** The operator's stop on an endpoint, or on all of a tenant's. */
export interface Suspension {
  scope: 'endpoint' | 'tenant';
  reason: string;
  since: Date;
}

/** Whether an endpoint's URL has answered its challenge. Events wait while it is `pending`. */
export interface Verification {
  status: 'pending' | 'passed' | 'waived';
  /** Why the last challenge failed. */
  error: string | null;
}

/** A URL that receives some of a tenant's events. */
export interface Endpoint extends ShownCredentials {
  id: string;
  tenant: string;
  /** The caller's own name for it. Every call takes it in place of `id`, in any letter case. */
  uid: string | null;
  /** The id that it had at another sender. Every call takes it in place of `id`, in any letter case. */
  formerId: string | null;
  metadata: Record<string, string>;
  url: string;
  /** CIDR ranges that every address of the host must be in. Empty if there is no such limit. */
  allowlist: string[];
  /** One of the operator's `egress.profiles`. */
  profile: string | null;
  description: string;
  /** Filters, in lower case: an exact type, a prefix such as `order.*`, or `*`. */
  events: string[];
  /** It gets only events that have one of these. Empty for every event. */
  channels: string[];
  filter: Filter | null;
  transform: TransformChoice | null;
  batch: Batching | null;
  /** Whether its receiver fetches its events. Its `url` is then empty. */
  pull: boolean;
  /** The name of its wire format. */
  scheme: string;
  /** Whether it has custom headers. They are never shown. */
  hasHeaders: boolean;
  /** These three are null where the sender's own options apply. */
  retry: Partial<RetryPolicy> | null;
  rateLimit: EndpointRateLimit | null;
  maxConcurrency: number | null;
  /** The tenant's limits, which hold beside the operator's. */
  ownLimits: { rateLimit: RateLimit | null; maxConcurrency: number | null };
  /** Never `active` under a suspension, or while its verification is pending. */
  status: EndpointStatus;
  suspension: Suspension | null;
  /** Null if its URL was set without the sender's `challengeUrls`. */
  verification: Verification | null;
  disabledReason: DisabledReason | null;
  /** The start of the current run of failed attempts. */
  failingSince: Date | null;
  /** While the circuit breaker is open, when the next probe may go. */
  nextProbeAt: Date | null;
  /** Until when it rests, because its receiver asked for that with `Retry-After`. */
  restsUntil: Date | null;
  /** When it was disabled, until `deliveries.recover()` has queued what it missed. */
  missedSince: Date | null;
  /** Goes up when its settings change, but not with its status, health or keys. `update()` takes it as `ifVersion`. */
  version: number;
  createdAt: Date;
  updatedAt: Date;
}

/** The circuit breaker's memory of an endpoint. Times are epoch milliseconds. */
export interface EndpointHealth {
  /** Failed attempts since the last success. */
  failures: number;
  /** How many of the latest failures in a row were the endpoint's fault. Rejecting one event is not such a fault. */
  faults: number;
  failingSince: number | null;
  /**
   * Goes up to an odd number at a failure, and to an even one at the next success. A dead letter notes it, which is how
   * a recovery finds the dead letters of an outage without trusting any clock.
   */
  outage: number;
  /** The breaker is open: nothing is sent before this time, and then one probe at a time. */
  openUntil: number | null;
  /** The receiver asked, with `Retry-After`, to be left alone until this time. */
  restUntil: number | null;
}

export type EndpointStatus = 'active' | 'paused' | 'disabled' | 'deleted';
export type DisabledReason = 'gone' | 'failing' | 'manual';

/** A URL that receives some of a tenant's events. */
export interface Endpoint {
  id: string;
  tenant: string;
  url: string;
  /** CIDR ranges that every address of the host must be in. Empty if there is no such limit. */
  allowlist: string[];
  /** One of the operator's `egress.profiles`. */
  profile: string | null;
  description: string;
  /** Filters, in lower case: an exact type, a prefix such as `order.*`, or `*`. */
  events: string[];
  status: EndpointStatus;
  disabledReason: DisabledReason | null;
  /** The start of the current run of failed attempts. */
  failingSince: Date | null;
  createdAt: Date;
  updatedAt: Date;
}

/** The circuit breaker's memory of an endpoint. Times are epoch milliseconds. */
export interface EndpointHealth {
  /** Failed attempts since the last success. */
  failures: number;
  failingSince: number | null;
  /** Nothing is sent before this time. */
  openUntil: number | null;
}

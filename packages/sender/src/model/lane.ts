import type { EndpointHealth, EndpointStatus } from './endpoint.js';

/** An endpoint's share of the queue. `endpoint` is its row number in the store. */
export interface Lane {
  endpoint: number;
  tenant: string;
}

/** A lane as a claim finds it. */
export interface LaneState extends Lane, EndpointHealth {
  host: string;
  status: EndpointStatus;
  /** Changes whenever the endpoint or its keys do. */
  version: number;
  maxConcurrency: number;
  /** Deliveries that are due, counted no further than one past `maxConcurrency`. */
  due: number;
}

/** The requests that all processes together have in flight to one endpoint. */
export interface LaneLoad extends Lane {
  host: string;
  failures: number;
  inFlight: number;
}

/** What a lane has to wait for: a slot of its own, of its tenant, of its host, or of those for failing endpoints. */
export type Blocker = 'endpoint' | 'tenant' | 'host' | 'failing';

/** How many of a lane's due deliveries to claim. */
export interface Grant {
  lane: LaneState;
  count: number;
  /** How many it could send now, if slots were unlimited. */
  wanted: number;
  blockedBy?: Blocker;
}

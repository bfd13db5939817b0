import type { Attempt } from './attempt.js';
import type { Endpoint } from './endpoint.js';

/** Worst first. A paused endpoint is in trouble only while deliveries wait for it. */
export const TROUBLE_KINDS = ['disabled', 'failing', 'suspended', 'unverified', 'paused'] as const;
export type TroubleKind = (typeof TROUBLE_KINDS)[number];

export interface RecentFailure extends Pick<Attempt, 'startedAt' | 'status' | 'error'> {
  deliveryId: string;
}

/** An endpoint that is not getting its events. */
export interface Trouble {
  kind: TroubleKind;
  tenant: string;
  endpointId: string;
  endpoint: Endpoint;
  /** For a paused one, when its next delivery was queued. For an unverified one, when it was last changed. */
  since: Date;
  /** Its pending deliveries or, if it is disabled, those that it has missed. Counted up to 1,000. */
  waiting: number;
  /** The latest failed attempt in a sample of its deliveries. Only for one that is failing, or was disabled for that. */
  recentFailure: RecentFailure | null;
}

/** How far a new tenant, or a new sender, has come. */
export interface FirstRun {
  /** The tenant that was asked for, or else that of the newest endpoint, or else the newest. */
  tenant: string | null;
  /** The newest endpoint. */
  endpointId: string | null;
  /** How far the furthest event, and the furthest test event, have come. `sent` is one that no endpoint takes. */
  event: 'none' | 'sent' | 'queued' | 'delivered';
  test: FirstRun['event'];
}

export interface Overview {
  /** Deliveries are due, and no process is delivering. */
  stalled: boolean;
  /** Endpoints in trouble. Each counts once. */
  counts: Record<TroubleKind, number>;
  /** By kind, and then the longest in trouble first. Those that someone disabled come last. */
  troubles: Trouble[];
  /** Null once 20 or more events are stored. */
  firstRun: FirstRun | null;
}

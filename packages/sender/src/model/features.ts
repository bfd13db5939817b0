/** Conditions on an event's envelope, such as `{ data: { total: { $gte: 100 } } }`. */
export type Filter = { readonly [field: string]: unknown };

/** One of the operator's `transforms` or a preset, by name; or a tenant's own template. */
export type TransformChoice = string | { template: string };

export interface Batching {
  /** The most events in one request. */
  maxEvents: number;
  /** The most bytes of events in one request. */
  maxBytes: number;
  /** How long the first event waits for others. */
  maxWaitSeconds: number;
}

/** What is shown of an endpoint's credentials. The secret parts never are. */
export interface ShownCredentials {
  oauth2: { tokenUrl: string; clientId: string; scope: string | null } | null;
  tls: { hasCertificate: boolean; certificateExpiresAt: string | null; hasCa: boolean } | null;
}

/** How an event's body is kept. */
export const STORED_AS = { plain: 0, sealed: 1, erased: 2 } as const;
export type StoredAs = (typeof STORED_AS)[keyof typeof STORED_AS];

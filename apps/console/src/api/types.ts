import type * as sender from '@hookseal/sender';

/** A value as JSON carries it, with dates as ISO text. */
export type Wire<T> = T extends Date ? string : T extends object ? { [K in keyof T]: Wire<T[K]> } : T;

export type Endpoint = Wire<sender.Endpoint>;
export type Delivery = Wire<sender.Delivery>;
export type Waiting = NonNullable<Delivery['waiting']>;
export type Attempt = Wire<sender.Attempt>;
export type Replay = Wire<sender.Replay>;
export type SigningKey = Wire<sender.SigningKey>;
export type NewKey = Wire<sender.NewKey>;
export type Activity = Wire<sender.Activity>;
export type StoredEvent = Omit<Wire<sender.StoredEvent>, 'body'> & { body: string };
export type { Page, Stats, TenantSummary } from '@hookseal/sender';

export type Scope = sender.Scope;

export interface Session {
  kind: sender.Actor['kind'];
  label: string | null;
  tenant: string | null;
  scopes: Scope[];
  expiresAt: string | null;
}

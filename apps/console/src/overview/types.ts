import type { Sender } from '@hookseal/sender';
import type { Endpoint, Wire } from '../api/types';

type Read = Awaited<ReturnType<Sender['overview']>>;
type ReadTrouble = Read['troubles'][number];

export type TroubleKind = ReadTrouble['kind'];
export type RecentFailure = Wire<NonNullable<ReadTrouble['recentFailure']>>;
export type FirstRun = NonNullable<Read['firstRun']>;

export interface Trouble extends Omit<Wire<ReadTrouble>, 'endpoint' | 'recentFailure'> {
  /** Null for a viewer who may not read endpoints. */
  endpoint: Endpoint | null;
  recentFailure: RecentFailure | null;
}

export type Overview = Omit<Read, 'troubles'> & { troubles: Trouble[] };

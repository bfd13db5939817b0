import type { Sender } from '@hookseal/sender';
import type { Page, Wire } from '../api/types';

type Answer<Call extends 'lookUp' | 'search'> = Awaited<ReturnType<Sender['events'][Call]>>;

export type Match = Wire<Answer<'lookUp'>['items'][number]>;
export type Matches = Omit<Answer<'lookUp'>, 'items'> & { items: Match[] };
export type PayloadMatch = Wire<Answer<'search'>['items'][number]>;
export type PayloadMatches = Page<PayloadMatch> & { searched: Wire<Answer<'search'>['searched']> };

/** What the browser's history holds beside the URL. A shared link has none, and so always shows the results. */
export interface SearchState {
  /** The search was just asked for, so one exact match is opened. */
  mayJump?: boolean;
  /** The search that opened this page. */
  cameFrom?: string;
}

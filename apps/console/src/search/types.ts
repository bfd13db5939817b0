import type { Sender } from '@hookseal/sender';
import type { Wire } from '../api/types';

type Answer<Call extends 'lookUp' | 'search'> = Awaited<ReturnType<Sender['events'][Call]>>;

export type Matches = Wire<Answer<'lookUp'>>;
export type Match = Matches['items'][number];
export type PayloadMatches = Wire<Answer<'search'>>;
export type PayloadMatch = PayloadMatches['items'][number];

/** What the browser's history holds beside the URL. A shared link has none, and so always shows the results. */
export interface SearchState {
  /** The user has just submitted the search, so a single exact match is opened at once. */
  mayJump?: boolean;
  /** The search that opened this page. */
  cameFrom?: string;
}

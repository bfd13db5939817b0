import type { EventKey, InboxEvent, RecordState } from '@hookseal/verifier';
import { withQuery } from '../api/request';
import type { Wire } from '../api/types';
import { sentence } from '../text/format';
import { Badge } from '../ui/states';

export type Event = Wire<InboxEvent>;
export interface EventDetail extends Event {
  headers?: Record<string, string>;
  /** The start of the body: as `text` where it is text, and otherwise as `hex`. */
  body?: { bytes: number; shownBytes: number; text?: string; hex?: string };
}

export const STATES = {
  waiting: { tone: 'info', note: 'Stored, and yet to run' },
  running: { tone: 'plain', note: 'In a handler now' },
  failed: { tone: 'warn', note: 'Runs if it, or its batch, comes again' },
  dead: { tone: 'bad', note: 'Out of attempts' },
  completed: { tone: 'good', note: 'Will not run again' },
} as const satisfies Record<RecordState, unknown>;

export function StateBadge({ state }: { state: RecordState }) {
  return <Badge tone={STATES[state].tone}>{sentence(state)}</Badge>;
}

export const nameOf = (event: Event) => event.type || 'Event with no type';

/** The path of an event's page, or of an API call about the event. `list` is the query of the list to go back to. */
export const eventPath = ({ source, identity }: EventKey, call = '', list?: string) =>
  withQuery(`/event${call}`, { source, identity, list });

import type * as sender from '@hookseal/sender';
import type { Wire } from '../api/types';

export type { BulkPreview, PassedOver } from '@hookseal/sender';
export type ListedReplay = Wire<sender.ListedReplay>;

/** What a bulk action is narrowed by. */
export type Range = Partial<Record<'endpointId' | 'eventType' | 'since' | 'until', string | null>>;

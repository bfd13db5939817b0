import type { ListedEvent } from '@hookseal/sender';
import type { StoredEvent, Wire } from '../api/types';

export type EventRow = Wire<ListedEvent> & { preview: string | null };
export type EventWithBody = StoredEvent & { encoding: 'utf8' | 'base64' };

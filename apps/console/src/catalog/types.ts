import type * as sender from '@hookseal/sender';
import { useResource } from '../api/queries';
import type { Wire } from '../api/types';

type Stored = Wire<sender.EventType>;
type Shown = 'type' | 'description' | 'schema' | 'examples' | 'deprecated';

/** The optional fields come only with the scope `catalog:write`. */
export type EventType = Pick<Stored, Shown> & Partial<Stored>;
export type Described = Pick<EventType, 'type' | 'description'>;

export const useCatalog = () => useResource<{ items: EventType[] }>('/event-types');

/** Empty where the sender makes none. */
export const useNotifications = () =>
  useResource<{ items: Described[] }>('/event-catalog/notifications').data?.items ?? [];

export const exampleOf = (entry: EventType | undefined, index = 0) =>
  JSON.stringify(entry && index in entry.examples ? entry.examples[index] : {}, null, 2);

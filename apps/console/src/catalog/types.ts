import type * as sender from '@hookseal/sender';
import { useResource } from '../api/queries';
import type { Wire } from '../api/types';
import { indentJson } from '../text/indent-json';

type Stored = Wire<sender.EventType>;
type Shown = 'type' | 'description' | 'schema' | 'examples' | 'deprecated';

/** The optional fields come only with the scope `catalog:write`. */
export type EventType = Pick<Stored, Shown> & Partial<Stored>;
export type Described = Pick<EventType, 'type' | 'description'>;

export const useCatalog = () => useResource<{ items: EventType[] }>('/event-types');

/** Empty where the sender makes none. */
export const useNotifications = () =>
  useResource<{ items: Described[] }>('/event-catalog/notifications').data?.items ?? [];

/** As JSON, with every digit of a large integer. */
export const examplesOf = (entry?: EventType) =>
  (entry?.examplesJson ?? entry?.examples.map((example) => JSON.stringify(example)) ?? []).map(indentJson);

export const exampleOf = (entry?: EventType) => examplesOf(entry)[0] ?? '{}';

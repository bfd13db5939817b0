import type * as sender from '@hookseal/sender';
import { queryClient, useResource } from '../api/queries';
import type { Wire } from '../api/types';
import { indentJson } from '../text/indent-json';

type Stored = Wire<sender.EventType>;
type Shown = 'type' | 'description' | 'schema' | 'examples' | 'deprecated';

/** The optional fields come only with the scope `catalog:write`. */
export type EventType = Pick<Stored, Shown> & Partial<Stored>;
export type Described = Pick<EventType, 'type' | 'description'>;

const CATALOG = '/event-types';

export const useCatalog = () => useResource<{ items: EventType[] }>(CATALOG);

/** Puts a saved entry on the page at once, so that a change made before the catalog is read again starts from its revision. */
export function showInCatalog(saved: EventType, token: string | null) {
  queryClient.setQueryData<{ items: EventType[] }>(
    [token, CATALOG],
    (shown) => shown && { items: shown.items.map((entry) => (entry.type === saved.type ? saved : entry)) },
  );
}

/** The types of notification. The list is empty if the sender has notifications turned off. */
export const useNotifications = () =>
  useResource<{ items: Described[] }>('/event-catalog/notifications').data?.items ?? [];

/** A type's examples as JSON text, which keeps every digit of a large integer. */
export const examplesOf = (entry?: EventType) =>
  (entry?.examplesJson ?? entry?.examples.map((example) => JSON.stringify(example)) ?? []).map(indentJson);

export const exampleOf = (entry?: EventType) => examplesOf(entry)[0] ?? '{}';

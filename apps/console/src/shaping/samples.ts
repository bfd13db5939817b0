import { useResource } from '../api/queries';
import type { Endpoint, Page, StoredEvent } from '../api/types';
import { jsonWith } from '../catalog/json-text';
import { entryFor } from '../catalog/type-names';
import { exampleOf, useCatalog } from '../catalog/types';
import { useView } from '../shell/view';
import { formatDate } from '../text/format';

const RECENT = 50;
const EXAMPLES = 50;

/** An event to preview with: a stored one, or an example as JSON. */
export interface Sample {
  key: string;
  label: string;
  type: string;
  source: { eventId: string } | { event: string };
}

/** The body of a request to preview `settings` on a sample. */
export const asking = ({ source }: Sample, settings: object) =>
  'event' in source ? jsonWith(settings, source) : JSON.stringify({ ...settings, ...source });

const example = (type: string, data: string, label: string): Sample => ({
  key: `example ${type}`,
  label,
  type,
  source: { event: jsonWith({ type }, { data }) },
});

/**
 * The events to preview with, or undefined while they load. Those of the endpoint's types come first, and real events
 * come before examples.
 */
export function useSamples(endpoint: Endpoint): Sample[] | undefined {
  const { base, can } = useView();
  const events = useResource<Page<StoredEvent>>(can('deliveries:read') ? `${base}/events?limit=${RECENT}` : null);
  const catalog = useCatalog();
  if (events.isLoading || catalog.isLoading) return undefined;
  const wantedFirst = <Item extends { type: string }>(items: Item[]) =>
    items.toSorted((a, b) => Number(!entryFor(endpoint.events, a.type)) - Number(!entryFor(endpoint.events, b.type)));
  const real = (events.data?.items ?? [])
    .filter(({ isTest, isErased }) => !isTest && !isErased)
    .map(({ id, type, createdAt }) => ({
      key: id,
      label: `${type}, ${formatDate(createdAt)} (${id.slice(-6)})`,
      type,
      source: { eventId: id },
    }));
  const examples = wantedFirst(catalog.data?.items ?? [])
    .filter(({ examples }) => examples.length > 0)
    .slice(0, EXAMPLES)
    .map((entry) => example(entry.type, exampleOf(entry), `${entry.type}, the catalog’s example`));
  const samples = wantedFirst([...real, ...examples]);
  if (samples[0] && entryFor(endpoint.events, samples[0].type)) return samples;
  const type = (endpoint.events[0] ?? '*').replace(/^\*$/, 'webhook.*').replace('*', 'example');
  return [...samples, example(type, '{}', `${type}, made up, with no data`)];
}

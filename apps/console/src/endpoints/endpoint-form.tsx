import { useResource } from '../api/queries';
import { Field } from '../ui/fields';

const SHOWN_TYPES = 12;

export type EndpointValues = Record<'url' | 'description' | 'events', string>;

export function readEndpoint({ url, description, events }: EndpointValues) {
  const chosen = events.split(/[\s,]+/).filter(Boolean);
  return { url, description, events: chosen.length ? chosen : ['*'] };
}

export function EndpointFields() {
  const types = useResource<{ items: { type: string }[] }>('/event-types').data?.items.map(({ type }) => type) ?? [];
  const known = types.length ? ` Types include ${types.slice(0, SHOWN_TYPES).join(', ')}.` : '';
  return (
    <>
      <Field label="URL" name="url" required inputMode="url" placeholder="https://example.com/webhooks" />
      <Field label="Description" name="description" placeholder="Optional" />
      <Field
        label="Events"
        name="events"
        placeholder="All events"
        hint={`Types or prefixes such as order.*, separated by commas.${known}`}
      />
    </>
  );
}

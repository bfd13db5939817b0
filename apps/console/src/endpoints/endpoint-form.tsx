import { useResource } from '../api/queries';
import type { NewKey } from '../api/types';
import { Field } from '../ui/fields';
import { revealSecret } from '../ui/secrets';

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

export function revealKey(key: NewKey, advice: string, onSaved?: () => void) {
  const label = key.algorithm === 'ed25519' ? 'Public key' : 'Signing secret';
  revealSecret({ title: `Save the ${label.toLowerCase()}`, label, value: key.secret, advice, onSaved });
}

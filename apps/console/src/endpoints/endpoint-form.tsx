import { useResource } from '../api/queries';
import type { Endpoint, NewKey } from '../api/types';
import { Field, textOf } from '../ui/form';
import { revealSecret } from '../ui/secrets';

const SHOWN_TYPES = 12;

export function readEndpoint(form: FormData) {
  const events = textOf(form, 'events')
    .split(/[\s,]+/)
    .filter(Boolean);
  return { url: textOf(form, 'url'), description: textOf(form, 'description'), events: events.length ? events : ['*'] };
}

export function EndpointFields({ endpoint }: { endpoint?: Endpoint }) {
  const types = useResource<{ items: { type: string }[] }>('/event-types').data?.items.map(({ type }) => type) ?? [];
  const known = types.length ? ` Types include ${types.slice(0, SHOWN_TYPES).join(', ')}.` : '';
  return (
    <>
      <Field
        label="URL"
        name="url"
        required
        inputMode="url"
        placeholder="https://example.com/webhooks"
        defaultValue={endpoint?.url}
      />
      <Field label="Description" name="description" placeholder="Optional" defaultValue={endpoint?.description} />
      <Field
        label="Events"
        name="events"
        placeholder="All events"
        defaultValue={endpoint?.events.join(', ')}
        hint={`Types or prefixes such as order.*, separated by commas.${known}`}
      />
    </>
  );
}

export function revealKey(key: NewKey, advice: string, onSaved?: () => void) {
  const label = key.algorithm === 'ed25519' ? 'Public key' : 'Signing secret';
  revealSecret({ title: `Save the ${label.toLowerCase()}`, label, value: key.secret, advice, onSaved });
}

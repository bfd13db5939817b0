import { useId, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { invalid } from '../api/errors';
import { request, withQuery } from '../api/request';
import { TypeSuggestions } from '../deliveries/filters';
import { useEndpointChoice } from '../endpoints/endpoint-choice';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import type { Options } from '../ui/choices';
import { Field, SelectField } from '../ui/fields';
import { ReplayDialog, type Source } from './replay-dialog';
import type { Range } from './types';

type Values = { source: Source } & Record<keyof Range, string>;

const SOURCES: Options = [
  ['dead', 'Dead letters'],
  ['succeeded', 'Deliveries that succeeded'],
  ['cancelled', 'Deliveries that were cancelled'],
];
const MISSING = ['missing', 'Events that an endpoint was never sent'] as const;

function EndpointField({ isRequired }: { isRequired: boolean }) {
  const { options, finder } = useEndpointChoice(useWatch({ name: 'endpointId' }));
  const none = ['', isRequired ? 'Choose an endpoint' : 'Any endpoint'] as const;
  return (
    <>
      {finder}
      <SelectField label="Endpoint" name="endpointId" options={[none, ...options]} />
    </>
  );
}

/** Refuses a half-typed time. A browser reports one as empty, which would mean "any time". */
function TimeField(field: { label: string; name: string; required?: boolean; hint?: string }) {
  const isHalfTyped = () => document.querySelector<HTMLInputElement>(`.dialog [name=${field.name}]`)?.validity.badInput;
  const check = () => (isHalfTyped() ? 'Give both the date and the time.' : undefined);
  return <Field {...field} type="datetime-local" max="9999-12-31T23:59" check={check} />;
}

function Fields() {
  const { tenant, can } = useView();
  const isMissing = useWatch({ name: 'source' }) === 'missing';
  const suggestions = useId();
  const hasEndpoints = tenant !== null && can('endpoints:read');
  return (
    <>
      <SelectField
        label="What to send"
        name="source"
        options={hasEndpoints ? [...SOURCES, MISSING] : SOURCES}
        hint={isMissing && 'Those from before it existed or subscribed to them, and from while it was disabled.'}
      />
      {hasEndpoints && <EndpointField isRequired={isMissing} />}
      {!isMissing && (
        <Field
          label="Event type"
          name="eventType"
          list={suggestions}
          hint="Such as order.created or order.*. Empty for any."
        />
      )}
      <TypeSuggestions id={suggestions} />
      <TimeField label="From" name="since" required hint="By when the event was first sent." />
      <TimeField label="To" name="until" hint="Empty for up to now." />
    </>
  );
}

/** Asks what to replay. The count comes next, before anything is sent. */
export function NewReplay() {
  const { base } = useView();
  const [chosen, setChosen] = useState<{ source: Source; range: Range }>();

  async function choose({ source, endpointId, eventType, since, until }: Values) {
    if (source === 'missing' && !endpointId) throw invalid('endpointId', 'Choose an endpoint.');
    if (until && until <= since) throw invalid('until', 'This must be after From.');
    const range = {
      endpointId: endpointId || undefined,
      eventType: (source !== 'missing' && eventType.trim()) || undefined,
      since: new Date(since).toISOString(),
      until: until ? new Date(until).toISOString() : undefined,
    };
    // The range is tried now, so that a value which the server refuses is shown beside its field.
    await request('GET', withQuery(`${base}/replay-preview`, range));
    setChosen({ source, range });
  }
  const initial: Values = { source: 'dead', endpointId: '', eventType: '', since: '', until: '' };
  return (
    <>
      <DialogButton
        label="New replay"
        title="New replay"
        submit="Count them"
        look="primary"
        initial={initial}
        run={choose}
      >
        <Fields />
      </DialogButton>
      {chosen && <ReplayDialog {...chosen} onClose={() => setChosen(undefined)} />}
    </>
  );
}

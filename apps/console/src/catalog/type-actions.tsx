import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { invalid } from '../api/errors';
import { useResource } from '../api/queries';
import { request, withQuery } from '../api/request';
import type { Endpoint, Page } from '../api/types';
import { endpointName } from '../endpoints/endpoint-name';
import { saveEndpoint } from '../endpoints/save';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Field, SelectField } from '../ui/fields';
import { Notice } from '../ui/states';
import { toast } from '../ui/toasts';
import { TestData, type TestValues, useSendTest } from './send-test';
import { useSettled } from './settled';
import { entryFor } from './type-names';
import { type EventType, exampleOf } from './types';

const LISTED = 50;

interface Choice {
  search: string;
  endpointId: string;
}
const NO_CHOICE: Choice = { search: '', endpointId: '' };

export function Subscribe({ entry: { type } }: { entry: EventType }) {
  const { base } = useView();
  async function subscribe({ endpointId }: Choice) {
    const path = `${base}/endpoints/${endpointId}`;
    const endpoint = await request<Endpoint>('GET', path);
    if (entryFor(endpoint.events, type)) throw invalid('endpointId', 'This endpoint is subscribed to it already.');
    await saveEndpoint(path, endpoint, { events: [...endpoint.events, type] });
    toast(`${endpointName(endpoint)} is subscribed to ${type}`);
  }
  return (
    <DialogButton
      label="Subscribe"
      title={`Subscribe to ${type}`}
      submit="Subscribe"
      initial={NO_CHOICE}
      run={subscribe}
    >
      <EndpointChoice type={type} />
    </DialogButton>
  );
}

export function TestOfType({ entry }: { entry: EventType }) {
  const sendTest = useSendTest();
  return (
    <DialogButton<Choice & TestValues>
      label="Send test"
      title={`Send a test of ${entry.type}`}
      submit="Send"
      initial={{ ...NO_CHOICE, type: entry.type, data: exampleOf(entry) }}
      run={(values) => sendTest(values.endpointId, values)}
    >
      <EndpointChoice type={entry.type} />
      <TestData />
    </DialogButton>
  );
}

function EndpointChoice({ type }: { type: string }) {
  const { base } = useView();
  const { setValue } = useFormContext<Choice>();
  const typed = useWatch<Choice>({ name: 'search' }).trim();
  const search = useSettled(typed);
  const list = (search: string) => withQuery(`${base}/endpoints`, { limit: LISTED, search });
  const all = useResource<Page<Endpoint>>(list('')).data;
  const { data, error } = useResource<Page<Endpoint>>(list(search));
  const found = data?.items ?? [];
  const only = found.length === 1 ? found[0]?.id : '';
  // A choice that is no longer on show must not be the one that is acted on.
  useEffect(() => {
    if (search === typed) setValue('endpointId', only ?? '');
  }, [only, search, typed, setValue]);
  const options = found.map(
    (each) => [each.id, `${endpointName(each)}${entryFor(each.events, type) ? ', subscribed' : ''}`] as const,
  );
  return (
    <>
      {error && <Notice tone="bad">{error.message}</Notice>}
      {all?.items.length === 0 && (
        <Notice tone="info">
          There is no endpoint yet. <a href={`#${base}/endpoints`}>Add one first.</a>
        </Notice>
      )}
      {all?.nextCursor && <Field label="Find an endpoint" name="search" hint={`The first ${LISTED} are listed.`} />}
      <SelectField
        label="Endpoint"
        name="endpointId"
        check={(id) => (id ? undefined : 'Choose an endpoint.')}
        options={[['', 'Choose…'], ...options]}
      />
    </>
  );
}

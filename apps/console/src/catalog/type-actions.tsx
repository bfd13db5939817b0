import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { invalid } from '../api/errors';
import { request } from '../api/request';
import type { Endpoint } from '../api/types';
import { useEndpointChoice } from '../endpoints/endpoint-choice';
import { endpointName } from '../endpoints/endpoint-name';
import { saveEndpoint } from '../endpoints/save';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { SelectField } from '../ui/fields';
import { Notice } from '../ui/states';
import { toast } from '../ui/toasts';
import { TestData, type TestValues, useSendTest } from './send-test';
import { entryFor } from './type-names';
import { type EventType, exampleOf } from './types';

type Choice = { endpointId: string };
const NO_CHOICE: Choice = { endpointId: '' };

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
  const { options, finder, error, isEmpty } = useEndpointChoice(
    useWatch<Choice>({ name: 'endpointId' }),
    (each) => `${endpointName(each)}${entryFor(each.events, type) ? ', subscribed' : ''}`,
  );
  const only = !finder && options.length === 1 && options[0]?.[0];
  useEffect(() => {
    if (only) setValue('endpointId', only);
  }, [only, setValue]);
  return (
    <>
      {error && <Notice tone="bad">{error.message}</Notice>}
      {isEmpty && (
        <Notice tone="info">
          There is no endpoint yet. <a href={`#${base}/endpoints`}>Add one first.</a>
        </Notice>
      )}
      {finder}
      <SelectField
        label="Endpoint"
        name="endpointId"
        check={(id) => (id ? undefined : 'Choose an endpoint.')}
        options={[['', 'Choose…'], ...options]}
      />
    </>
  );
}

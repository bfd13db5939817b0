import { useEffect, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { request } from '../api/request';
import type { Endpoint } from '../api/types';
import { navigate } from '../shell/route';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Field, SelectField, TextField } from '../ui/fields';
import { toast } from '../ui/toasts';
import { checkJson, jsonWith } from './json-text';
import { entryFor } from './type-names';
import { type EventType, exampleOf, useCatalog } from './types';

const PLAIN_TEST = 'webhook.test';

export interface TestValues {
  type: string;
  data: string;
}

/** Queues a test, and opens its delivery for a viewer who may see it. */
export function useSendTest() {
  const { base, can } = useView();
  return async (endpointId: string, { type, data }: TestValues) => {
    const path = `${base}/endpoints/${endpointId}/test`;
    const { deliveryId } = await request<{ deliveryId: string }>('POST', path, jsonWith({ type }, { data }));
    toast('Test event queued');
    if (can('deliveries:read')) navigate(`${base}/deliveries/${deliveryId}`);
  };
}

export function TestData() {
  const hint = 'Sent once, marked as a test, whatever the endpoint’s types and filter.';
  return <TextField label="Data" name="data" rows={10} required check={checkJson} hint={hint} />;
}

export function SendTest({ endpoint }: { endpoint: Endpoint }) {
  const sendTest = useSendTest();
  const types = useCatalog().data?.items ?? [];
  const first = types.find(({ type, deprecated, hidden }) => !deprecated && !hidden && entryFor(endpoint.events, type));
  return (
    <DialogButton<TestValues>
      label="Send test"
      title="Send a test event"
      submit="Send"
      initial={{ type: first?.type ?? PLAIN_TEST, data: exampleOf(first) }}
      run={(values) => sendTest(endpoint.id, values)}
    >
      <TestType types={types} />
      <TestData />
    </DialogButton>
  );
}

/** Choosing a type fills in its example as the data, unless that would overwrite what the user has typed. */
function TestType({ types }: { types: EventType[] }) {
  const { getValues, setValue } = useFormContext<TestValues>();
  const chosen = useWatch<TestValues>({ name: 'type' });
  const example = exampleOf(types.find(({ type }) => type === chosen));
  const offered = useRef(example);
  useEffect(() => {
    if ([offered.current, ''].includes(getValues('data'))) setValue('data', example);
    offered.current = example;
  }, [example, getValues, setValue]);
  if (types.length === 0) return <Field label="Type" name="type" required />;
  const names = new Set([...types.map(({ type }) => type), PLAIN_TEST]);
  return <SelectField label="Type" name="type" options={Array.from(names, (name) => [name, name])} />;
}

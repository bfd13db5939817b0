import type { FilterPreview } from '@hookseal/sender';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useResource } from '../api/queries';
import type { Endpoint, StoredEvent } from '../api/types';
import { useView } from '../shell/view';
import { indentJson } from '../text/indent-json';
import { Code } from '../ui/code';
import { SelectField } from '../ui/fields';
import { Fold } from '../ui/fold';
import { Notice } from '../ui/states';
import { checkFilter, type Draft, selectionOf, TEMPLATE, transformOf } from './draft';
import { asking, type Sample, useSamples } from './samples';
import { useSettled } from './settled';
import { useFieldError, usePreview } from './use-preview';

const REASONS = {
  events: 'The endpoint is not subscribed to its type.',
  channels: 'It has none of these channels.',
  filter: 'The filter does not match it.',
};

interface Props {
  endpoint: Endpoint;
  draft: Draft;
  sample: Sample;
}

export function Preview({ endpoint }: { endpoint: Endpoint }) {
  const { setValue } = useFormContext<Draft>();
  const draft = useWatch<Draft>() as Draft;
  const samples = useSamples(endpoint);
  const sample = samples?.find(({ key }) => key === draft.sample) ?? samples?.[0];
  const key = sample?.key;
  // The choice is written to the form, so that an event that arrives later does not replace the one being previewed.
  useEffect(() => {
    if (key) setValue('sample', key);
  }, [key, setValue]);
  if (!samples || !sample) return <p className="muted">Finding an event to try it on…</p>;
  const props = { endpoint, draft, sample };
  return (
    <section className="stack shaping-preview" aria-label="Preview">
      <SelectField label="Try it on" name="sample" options={samples.map(({ key, label }) => [key, label])} />
      <Verdict {...props} />
      <Body {...props} />
      <Source sample={sample} />
    </section>
  );
}

function Verdict({ endpoint, draft, sample }: Props) {
  const isReal = 'eventId' in sample.source;
  const selection = checkFilter(draft.filter) ? null : selectionOf(draft);
  const { answer, error, isBusy } = usePreview<FilterPreview>(
    `${useView().base}/filters/preview`,
    selection && asking(sample, { ...selection, events: endpoint.events }),
  );
  const issueOf = (name: string) => error?.issues.find(({ path }) => path[0] === name)?.message;
  const syntax = checkFilter(useSettled(draft.filter));
  useFieldError('filter', selection ? issueOf('filter') : syntax);
  useFieldError('channels', issueOf('channels'));
  if (!answer) {
    const isPlaced = !selection || issueOf('filter') || issueOf('channels');
    return (
      <Notice tone="plain">
        {isPlaced ? 'Mend the marked field to see whether it matches.' : (error?.message ?? 'Checking…')}
      </Notice>
    );
  }
  const reasons = answer.excludedBy.filter((setting) => isReal || setting !== 'channels');
  return (
    <div className="outcome" aria-busy={isBusy}>
      <Notice tone={reasons.length ? 'warn' : 'good'}>
        <b>{reasons.length > 0 ? 'This event would not be sent.' : 'This event matches.'}</b>{' '}
        {reasons.map((each) => REASONS[each]).join(' ')}
        {reasons.length < answer.excludedBy.length && ' Channels were not checked, since an example has none.'}
      </Notice>
    </div>
  );
}

function Body({ endpoint, draft, sample }: Props) {
  const transform = transformOf(draft);
  const { answer, error, isBusy } = usePreview<{ body: string; encoding: string; contentType: string }>(
    `${useView().base}/transforms/preview`,
    draft.transform === TEMPLATE && !draft.template.trim()
      ? null
      : asking(sample, { transform, ...(transform === null && { endpointId: endpoint.id }) }),
  );
  const fault = error?.status === 422 ? (error.issues[0]?.message ?? error.message) : undefined;
  useFieldError(draft.transform === TEMPLATE ? 'template' : 'transform', fault);
  if (fault) return <Notice tone="warn">The transform fails on this event, so nothing would be sent.</Notice>;
  if (!answer) return error && <Notice tone="warn">The body cannot be shown. {error.message}</Notice>;
  const { body, encoding, contentType } = answer;
  return (
    <div className="outcome" aria-busy={isBusy}>
      <Code
        label={`Request body (${contentType}${encoding === 'base64' ? ', shown as base64' : ''})`}
        text={indentJson(body)}
        original={body}
      />
      {endpoint.batch && <small>This endpoint gets batches, in which an event is one item, with its id added.</small>}
    </div>
  );
}

function Source({ sample: { source } }: { sample: Sample }) {
  const { base } = useView();
  const stored = useResource<StoredEvent>('eventId' in source ? `${base}/events/${source.eventId}` : null).data;
  return (
    <Fold title="The event, as the filter and the transform get it">
      {stored && <small>Channels: {stored.channels.join(', ') || 'none'}</small>}
      <Code label="Event" text={indentJson('event' in source ? source.event : (stored?.body ?? ''))} original={null} />
    </Fold>
  );
}

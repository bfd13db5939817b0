import './shaping.css';
import type { OfferedTransform } from '@hookseal/sender';
import { useWatch } from 'react-hook-form';
import { ApiError, invalid } from '../api/errors';
import { useResource } from '../api/queries';
import type { Endpoint } from '../api/types';
import { EditButton, type Save } from '../endpoints/edit-button';
import { useView } from '../shell/view';
import { Code } from '../ui/code';
import { SelectField, TextField } from '../ui/fields';
import { Card, Chips, Facts } from '../ui/page';
import { checkFilter, type Draft, draftOf, selectionOf, TEMPLATE, transformOf } from './draft';
import { Preview } from './preview';

const FILTER_HINT =
  'JSON in the shape of the event. Give each field a value, or $eq, $neq, $gt, $gte, $lt, $lte, $in, $nin, ' +
  '$startsWith, $endsWith or $exist. Combine them with $and, $or and $not.';

/** An endpoint's channels, filter and transform. */
export function ShapingCard({ endpoint, path }: { endpoint: Endpoint; path: string }) {
  const { channels, filter, transform } = endpoint;
  const template = typeof transform === 'object' && transform?.template;
  const edit = (
    <EditButton<Draft>
      wide
      endpoint={endpoint}
      path={path}
      name="Edit filter and transform"
      title="Filter and transform"
      initial={draftOf(endpoint)}
      run={saveDraft}
    >
      <div className="halves">
        <DraftFields endpoint={endpoint} />
        <Preview endpoint={endpoint} />
      </div>
    </EditButton>
  );
  return (
    <Card title="Filter and transform" actions={edit}>
      <div className="padded stack">
        <Facts
          facts={{
            Channels: channels.length > 0 ? <Chips items={channels} /> : 'Any',
            Filter: !filter && 'None',
            Transform: !template && String(transform ?? 'None'),
          }}
        />
        {filter && <Code label="Filter" text={JSON.stringify(filter, null, 2)} />}
        {template && <Code label="Template" text={template} />}
      </div>
    </Card>
  );
}

async function saveDraft(draft: Draft, save: Save) {
  try {
    await save({ ...selectionOf(draft), transform: transformOf(draft) });
  } catch (error) {
    const issue = error instanceof ApiError && error.issues.find(({ path }) => path[0] === 'transform');
    throw issue && draft.transform === TEMPLATE ? invalid('template', issue.message) : error;
  }
}

function DraftFields({ endpoint }: { endpoint: Endpoint }) {
  const offered = useResource<{ items: OfferedTransform[] }>(`${useView().base}/transforms`).data?.items ?? [];
  const isTemplate = useWatch<Draft>({ name: 'transform' }) === TEMPLATE;
  const options = new Map([['', 'None']]);
  if (typeof endpoint.transform === 'string') options.set(endpoint.transform, endpoint.transform);
  if (!endpoint.batch) {
    for (const { name, kind } of offered) options.set(name, kind === 'preset' ? `${name} (a chat message)` : name);
    options.set(TEMPLATE, 'My own template');
  }
  return (
    <div className="stack">
      <TextField
        label="Channels"
        name="channels"
        rows={2}
        hint="One on each line, and letter case matters. An event needs one of them. Leave it empty for every event."
      />
      <TextField
        label="Filter"
        name="filter"
        check={checkFilter}
        placeholder={'{"data": {"total": {"$gte": 100}}}'}
        hint={FILTER_HINT}
      />
      <SelectField
        label="Transform"
        name="transform"
        options={[...options]}
        hint={endpoint.batch ? 'An endpoint that gets batches cannot have one.' : 'Reshapes the body of each request.'}
      />
      {isTemplate && (
        <TextField
          label="Template"
          name="template"
          rows={7}
          required
          hint="JSON with Liquid in it. It can read id, type, timestamp, test and data."
        />
      )}
    </div>
  );
}

import './shaping.css';
import type { OfferedTransform } from '@hookseal/sender';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { ApiError, invalid } from '../api/errors';
import { useResource } from '../api/queries';
import type { Endpoint } from '../api/types';
import { saveEndpoint } from '../endpoints/save';
import { useView } from '../shell/view';
import { Code } from '../ui/code';
import { SelectField, TextField } from '../ui/fields';
import { FormDialog } from '../ui/form';
import { Card, Chips, Facts } from '../ui/page';
import { toast } from '../ui/toasts';
import { checkFilter, type Draft, draftOf, selectionOf, TEMPLATE, transformOf } from './draft';
import { Preview } from './preview';

const FILTER_HINT =
  'JSON in the shape of the event. Give each field a value, or $eq, $neq, $gt, $gte, $lt, $lte, $in, $nin, ' +
  '$startsWith, $endsWith or $exist. Combine them with $and, $or and $not.';

/** An endpoint's channels, filter and transform. */
export function ShapingCard({ endpoint, path }: { endpoint: Endpoint; path: string }) {
  const [editing, setEditing] = useState<Endpoint>();
  const { channels, filter, transform } = endpoint;
  const template = typeof transform === 'object' && transform?.template;
  const edit = useView().can('endpoints:write') && (
    <button type="button" className="button" aria-haspopup="dialog" onClick={() => setEditing(endpoint)}>
      Edit and preview
    </button>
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
      {editing && (
        <FormDialog<Draft>
          wide
          title="Filter and transform"
          submit="Save"
          initial={draftOf(editing)}
          run={(draft) => save(path, editing, draft)}
          onClose={() => setEditing(undefined)}
        >
          <div className="halves">
            <DraftFields endpoint={editing} />
            <Preview endpoint={editing} />
          </div>
        </FormDialog>
      )}
    </Card>
  );
}

async function save(path: string, endpoint: Endpoint, draft: Draft) {
  try {
    await saveEndpoint(path, endpoint, { ...selectionOf(draft), transform: transformOf(draft) });
  } catch (error) {
    const issue = error instanceof ApiError && error.issues.find(({ path }) => path[0] === 'transform');
    throw issue && draft.transform === TEMPLATE ? invalid('template', issue.message) : error;
  }
  toast('Saved');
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

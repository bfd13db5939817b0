import { EVENT_TYPE } from '@hookseal/sender/browser/internal';
import { useState } from 'react';
import { request } from '../api/request';
import { currentToken } from '../api/token';
import { useRoute } from '../shell/route';
import { indentJson } from '../text/indent-json';
import { ActionButton, DialogButton } from '../ui/actions';
import { Checkbox, Field, TextField } from '../ui/fields';
import { FormDialog } from '../ui/form';
import { toast } from '../ui/toasts';
import { checkJsonOf, jsonWith } from './json-text';
import { type EventType, examplesOf, showInCatalog } from './types';

type Values = Record<'type' | 'description' | 'schema' | 'examples', string> &
  Record<'enforced' | 'hidden' | 'deprecated', boolean>;

const pathOf = (type: string) => `/event-types/${encodeURIComponent(type.trim())}`;

/** The name goes into the request's path, where a name such as `..` would never reach the server's own check. */
const checkName = (type: string) =>
  EVENT_TYPE.test(type.trim()) ? undefined : 'Use words joined by dots, such as order.created.';

const valuesOf = (entry?: EventType): Values => ({
  type: entry?.type ?? '',
  description: entry?.description ?? '',
  schema: entry?.schema ? JSON.stringify(entry.schema, null, 2) : '',
  examples: entry?.examples.length ? indentJson(`[${examplesOf(entry).join(',')}]`) : '',
  enforced: entry?.enforced ?? true,
  hidden: entry?.hidden ?? false,
  deprecated: entry?.deprecated ?? false,
});

/**
 * Saves a type. A PUT replaces the whole entry, so the fields that the form does not show are sent back too. The server
 * refuses it if the entry has changed since it was read.
 */
async function put({ type, schema, examples, ...plain }: Values, before?: EventType) {
  const kept = before
    ? { metadata: before.metadata, extensions: before.extensions, ifRevision: before.revision }
    : { ifAbsent: true };
  const written = { schema: schema.trim() || 'null', examples: examples.trim() || '[]' };
  const token = currentToken();
  const saved = await request<EventType>('PUT', pathOf(type), jsonWith({ ...plain, ...kept }, written));
  showInCatalog(saved, token);
  return saved;
}

export function AddType() {
  const { setParams } = useRoute();
  const add = (values: Values) => put(values).then(({ type }) => setParams({ q: type, type }));
  return (
    <DialogButton label="Add type" look="primary" title="Add an event type" submit="Add" initial={valuesOf()} run={add}>
      <Field label="Type" name="type" required check={checkName} placeholder="order.created" />
      <TypeFields />
    </DialogButton>
  );
}

export function OperatorActions({ entry }: { entry: EventType }) {
  const { type, hidden } = entry;
  const [editing, setEditing] = useState<EventType>();
  return (
    <>
      <button type="button" className="button" aria-haspopup="dialog" onClick={() => setEditing(entry)}>
        Edit
      </button>
      {editing && (
        <FormDialog<Values>
          title={`Edit ${type}`}
          submit="Save"
          initial={valuesOf(editing)}
          run={(values) => put(values, editing).then(() => toast('Saved'))}
          onClose={() => setEditing(undefined)}
        >
          <TypeFields />
        </FormDialog>
      )}
      <ActionButton
        label={hidden ? 'Show to tenants' : 'Hide'}
        done={hidden ? `Tenants now see ${type}` : `${type} is hidden. Its events are still delivered`}
        run={() => put({ ...valuesOf(entry), hidden: !hidden }, entry)}
      />
      <DialogButton
        label="Delete"
        look="danger"
        title={`Delete ${type}?`}
        submit="Delete"
        run={() => request('DELETE', pathOf(type)).then(() => toast(`${type} is deleted`))}
      >
        <p>
          It leaves the catalog of every tenant, and endpoints keep their subscriptions. Its events are no longer
          checked, or are refused if the sender has a catalog in code.
        </p>
      </DialogButton>
    </>
  );
}

function TypeFields() {
  return (
    <>
      <TextField label="Description" name="description" rows={2} spellCheck />
      <TextField
        label="Schema"
        name="schema"
        hint="Optional. A JSON Schema of the event’s data."
        check={checkJsonOf('{', 'A schema is an object, such as {"type": "object"}.')}
      />
      <TextField
        label="Examples"
        name="examples"
        hint="Optional. A list of examples of the data."
        check={checkJsonOf('[', 'Put the examples in a list, such as [{"id": 42}].')}
      />
      <Checkbox label="Refuse events that do not fit the schema" name="enforced" />
      <Checkbox label="Deprecated" name="deprecated" />
      <Checkbox label="Hidden from tenants" name="hidden" hint="Its events are still delivered." />
    </>
  );
}

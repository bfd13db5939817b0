import { useState } from 'react';
import { useView } from '../shell/view';
import { Segments } from '../ui/choices';
import { Code } from '../ui/code';
import { Notice } from '../ui/states';
import { OperatorActions } from './operator-actions';
import { outlineOf, type Row } from './schema-outline';
import { Subscribe, TestOfType } from './type-actions';
import { type EventType, examplesOf } from './types';

const VIEWS = [
  ['fields', 'Fields'],
  ['raw', 'Raw schema'],
] as const;

export function TypeDetails({ entry }: { entry: EventType }) {
  const { tenant, can } = useView();
  const [view, setView] = useState('fields');
  const { description, schema, deprecated, source } = entry;
  const mayUse = tenant !== null && can('endpoints:read') && can('endpoints:write');
  return (
    <div className="padded stack">
      {deprecated && <Notice tone="warn">This type is deprecated. It is still sent, but avoid it in new work.</Notice>}
      {description && <p className="description">{description}</p>}
      <div className="row">
        {mayUse && <Subscribe entry={entry} />}
        {mayUse && <TestOfType entry={entry} />}
        {source === 'store' && <OperatorActions entry={entry} />}
        {source === 'code' && (
          <small>It is defined in the sender’s catalog option, and can be changed only there.</small>
        )}
      </div>
      <div className="halves">
        {schema ? (
          <div className="stack">
            <div className="row">
              <Segments label="Schema" options={VIEWS} value={view} onChange={setView} />
            </div>
            {view === 'raw' ? (
              <Code label="JSON Schema" text={JSON.stringify(schema, null, 2)} />
            ) : (
              <Fields rows={[outlineOf(schema)]} />
            )}
          </div>
        ) : (
          <p className="muted">Its data has no schema.</p>
        )}
        <div className="stack">
          {examplesOf(entry)
            .map((text, at, all) => ({ text, label: all.length > 1 ? `Example ${at + 1}` : 'Example' }))
            .map((example) => (
              <Code key={example.label} {...example} />
            ))}
        </div>
      </div>
    </div>
  );
}

function Fields({ rows }: { rows: Row[] }) {
  return (
    <ul className="schema">
      {rows.map(({ name, kind, isRequired, notes, rows }) => (
        <li key={name}>
          <code>{name}</code> <span className="muted">{kind}</span> {isRequired && <b>required</b>}
          {notes.length > 0 && <small>{notes.join(' · ')}</small>}
          {rows.length > 0 && <Fields rows={rows} />}
        </li>
      ))}
    </ul>
  );
}

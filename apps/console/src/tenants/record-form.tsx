import type { Tenant } from '@hookseal/sender';
import { useRef } from 'react';
import { useFieldArray } from 'react-hook-form';
import { invalid } from '../api/errors';
import { request } from '../api/request';
import { useView } from '../shell/view';
import { Field } from '../ui/fields';
import { Form } from '../ui/form';
import { toast } from '../ui/toasts';

export type Settings = Pick<Tenant, 'name' | 'metadata' | 'rateLimit'>;

interface Values {
  name: string;
  pairs: { key: string; value: string }[];
  rateLimit: { limit: string; windowSeconds: string };
}

const MAX_PAIRS = 32;

const toValues = ({ name, metadata, rateLimit }: Settings): Values => ({
  name,
  pairs: Object.entries(metadata).map(([key, value]) => ({ key, value })),
  rateLimit: { limit: String(rateLimit?.limit ?? ''), windowSeconds: String(rateLimit?.windowSeconds ?? 1) },
});

function toSettings({ name, pairs, rateLimit: { limit, windowSeconds } }: Values): Settings {
  const keys = pairs.map(({ key }) => key.trim());
  const repeated = keys.findIndex((key, index) => keys.indexOf(key) < index);
  if (repeated >= 0) throw invalid(`pairs.${repeated}.key`, 'Another row has this key.');
  return {
    name,
    metadata: Object.fromEntries(pairs.map(({ key, value }) => [key.trim(), value])),
    rateLimit: limit.trim() ? { limit: Number(limit), windowSeconds: Number(windowSeconds) } : null,
  };
}

const checkLimit = (text: string) =>
  /^\s*([1-9]\d{0,8})?\s*$/.test(text) ? undefined : 'Give a whole number, such as 50, or leave it empty.';
const checkWindow = (text: string) =>
  Number(text) >= 0.01 && Number(text) <= 86_400 ? undefined : 'Give a number from 0.01 to 86400.';

function Metadata() {
  const { fields, append, remove } = useFieldArray<Values>({ name: 'pairs' });
  const adder = useRef<HTMLButtonElement>(null);
  function removeRow(index: number) {
    remove(index);
    adder.current?.focus();
  }
  return (
    <fieldset className="metadata stack">
      <legend>Metadata</legend>
      <small className="muted">Your own notes, up to {MAX_PAIRS}. The tenant never sees them.</small>
      {fields.map(({ id }, index) => (
        <div key={id} className="tenant-pair">
          <Field label={`Key ${index + 1}`} name={`pairs.${index}.key`} required maxLength={64} />
          <Field label={`Value ${index + 1}`} name={`pairs.${index}.value`} maxLength={512} />
          <button
            type="button"
            className="button quiet"
            aria-label={`Remove note ${index + 1}`}
            onClick={() => removeRow(index)}
          >
            Remove
          </button>
        </div>
      ))}
      <button
        ref={adder}
        type="button"
        className="button"
        aria-disabled={fields.length >= MAX_PAIRS}
        onClick={() => fields.length < MAX_PAIRS && append({ key: '', value: '' })}
      >
        Add a note
      </button>
    </fieldset>
  );
}

export function RecordForm({ settings }: { settings: Settings }) {
  const { base } = useView();
  // What the form last agreed with. Only what differs from it is sent, so that nobody else's change is undone.
  const agreed = useRef(settings);
  async function save(values: Values) {
    const wanted = toSettings(values);
    const changes = Object.entries(wanted).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(agreed.current[name as keyof Settings]),
    );
    if (changes.length === 0) return toast('Nothing has changed.');
    await request('PATCH', base, Object.fromEntries(changes));
    agreed.current = wanted;
    toast('Settings saved.');
  }
  return (
    <div className="padded tenant-form">
      <Form submit="Save" initial={toValues(settings)} run={save}>
        <Field label="Name" name="name" required maxLength={256} hint="For people. The tenant’s id never changes." />
        <div className="tenant-pair">
          <Field
            label="Most requests"
            name="rateLimit.limit"
            inputMode="numeric"
            check={checkLimit}
            hint="To all its endpoints together. Empty for no limit of its own."
          />
          <Field label="In this many seconds" name="rateLimit.windowSeconds" inputMode="decimal" check={checkWindow} />
        </div>
        <Metadata />
      </Form>
    </div>
  );
}

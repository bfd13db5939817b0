import type { Tenant } from '@hookseal/sender';
import { useRef } from 'react';
import { request } from '../api/request';
import { useView } from '../shell/view';
import { Field } from '../ui/fields';
import { Form } from '../ui/form';
import { MetadataFields, type Pair, toMetadata, toPairs } from '../ui/metadata-fields';
import { toast } from '../ui/toasts';

export type Settings = Pick<Tenant, 'name' | 'metadata' | 'rateLimit'>;

interface Values {
  name: string;
  pairs: Pair[];
  rateLimit: { limit: string; windowSeconds: string };
}

const toValues = ({ name, metadata, rateLimit }: Settings): Values => ({
  name,
  pairs: toPairs(metadata),
  rateLimit: { limit: String(rateLimit?.limit ?? ''), windowSeconds: String(rateLimit?.windowSeconds ?? 1) },
});

function toSettings({ name, pairs, rateLimit: { limit, windowSeconds } }: Values): Settings {
  return {
    name,
    metadata: toMetadata(pairs),
    rateLimit: limit.trim() ? { limit: Number(limit), windowSeconds: Number(windowSeconds) } : null,
  };
}

const checkLimit = (text: string) =>
  /^\s*([1-9]\d{0,8})?\s*$/.test(text) ? undefined : 'Give a whole number, such as 50, or leave it empty.';
const checkWindow = (text: string) =>
  Number(text) >= 0.01 && Number(text) <= 86_400 ? undefined : 'Give a number from 0.01 to 86400.';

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
        <Field
          label="Name"
          name="name"
          required
          maxLength={256}
          hint="The tenant’s people see it too. Its id never changes."
        />
        <div className="field-pair">
          <Field
            label="Most requests"
            name="rateLimit.limit"
            inputMode="numeric"
            check={checkLimit}
            hint="To all its endpoints together. Empty for no limit of its own."
          />
          <Field label="In this many seconds" name="rateLimit.windowSeconds" inputMode="decimal" check={checkWindow} />
        </div>
        <MetadataFields hint="Your own notes, which the tenant never sees." />
      </Form>
    </div>
  );
}

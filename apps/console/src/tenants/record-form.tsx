import type { Tenant } from '@hookseal/sender';
import { useRef } from 'react';
import { ApiError } from '../api/errors';
import { request, tenantPath } from '../api/request';
import { placed } from '../endpoints/refusals';
import { Field } from '../ui/fields';
import { Form } from '../ui/form';
import { MetadataFields, metadataField, ofMetadata, type Pair, toMetadata, toPairs } from '../ui/metadata-fields';
import { NumberField } from '../ui/number-field';
import { toast } from '../ui/toasts';

export type Settings = Pick<Tenant, 'name' | 'metadata' | 'rateLimit'>;

type Metadata = Settings['metadata'];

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

/**
 * Reads a tenant's settings. A tenant that has not been used has no record, so it gets the defaults, and saving makes
 * its record.
 */
export const readSettings = (tenant: string) =>
  request<Settings>('GET', tenantPath(tenant)).catch((error): Settings => {
    if (error instanceof ApiError && error.status === 404) return { name: tenant, metadata: {}, rateLimit: null };
    throw error;
  });

/** The API replaces metadata whole, so the keys that were edited are laid over those that it has now. */
function withEdits(current: Metadata, before: Metadata, after: Metadata): Metadata {
  const isRemoved = (key: string) => Object.hasOwn(before, key) && !Object.hasOwn(after, key);
  const edited = Object.entries(after).filter(([key, value]) => before[key] !== value);
  return Object.fromEntries([...Object.entries(current).filter(([key]) => !isRemoved(key)), ...edited]);
}

export function RecordForm({ tenant, settings }: { tenant: string; settings: Settings }) {
  // The settings as the form last loaded or saved them. Only what differs from these is sent, so that nobody else's
  // change is undone.
  const agreed = useRef(settings);
  async function save(values: Values) {
    const wanted = toSettings(values);
    const changes = Object.entries(wanted).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(agreed.current[name as keyof Settings]),
    );
    if (changes.length === 0) return toast('Nothing has changed.');
    const body: Partial<Settings> = Object.fromEntries(changes);
    body.metadata &&= withEdits((await readSettings(tenant)).metadata, agreed.current.metadata, wanted.metadata);
    await request('PATCH', tenantPath(tenant), body).catch(placed(metadataField(values.pairs), ofMetadata));
    agreed.current = wanted;
    toast('Settings saved.');
  }
  return (
    <div className="padded tenant-form">
      <Form submit="Save" initial={toValues(settings)} run={save}>
        <Field label="Name" name="name" required hint="The tenant’s people see it too. Its id never changes." />
        <div className="field-pair">
          <NumberField
            label="Most requests"
            name="rateLimit.limit"
            hint="To all its endpoints together. Empty for no limit of its own."
          />
          <NumberField label="In this many seconds" name="rateLimit.windowSeconds" allowsFraction required />
        </div>
        <MetadataFields hint="Your own notes, which the tenant never sees." />
      </Form>
    </div>
  );
}

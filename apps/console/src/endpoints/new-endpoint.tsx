import { useWatch } from 'react-hook-form';
import { invalid } from '../api/errors';
import { request } from '../api/request';
import type { Endpoint, NewKey } from '../api/types';
import { TypePicker } from '../catalog/type-picker';
import { revealKey } from '../keys/reveal-key';
import { navigate } from '../shell/route';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Checkbox, Field } from '../ui/fields';
import { Fold } from '../ui/fold';
import { useSchemes } from './choices';
import { headerField, placed } from './refusals';
import { HeaderFields, type HeaderValues } from './settings/headers';
import { UidField } from './settings/naming';
import { SchemeField } from './settings/scheme';
import { UrlField } from './url-field';

type Values = HeaderValues &
  Record<'url' | 'description' | 'uid' | 'scheme', string> & { events: string[]; pull: boolean; isPaused: boolean };

function toHeaders({ name, value }: Values['header']) {
  if (!name.trim() !== !value.trim())
    throw invalid(name.trim() ? 'header.value' : 'header.name', 'A header needs both a name and a value.');
  return name.trim() ? { [name]: value } : undefined;
}

const toBody = ({ url, header, pull, uid, scheme, isPaused, ...rest }: Values) => ({
  ...rest,
  ...(pull ? { pull } : { url, headers: toHeaders(header) }),
  uid: uid.trim() || undefined,
  scheme: scheme || undefined,
  status: isPaused ? 'paused' : undefined,
});

function NewFields() {
  const [pulls, schemes] = [useWatch({ name: 'pull' }), useSchemes()];
  return (
    <>
      {!pulls && <UrlField label="URL" />}
      <TypePicker name="events" />
      <Field label="Description" name="description" placeholder="Optional" />
      <Fold title="More options">
        <Checkbox
          label="My program fetches its events"
          name="pull"
          hint="For one that cannot be reached from outside. This cannot be changed later."
        />
        {!pulls && <HeaderFields />}
        <UidField />
        {schemes && <SchemeField first={schemes.default} />}
        <Checkbox
          label="Start paused"
          name="isPaused"
          hint="Events wait while you set up credentials, limits or batching on its page."
        />
      </Fold>
    </>
  );
}

export function NewEndpoint() {
  const { base, can } = useView();
  const path = `${base}/endpoints`;
  const scheme = useSchemes()?.default;
  async function create(values: Values) {
    const { endpoint, key } = await request<{ endpoint: Endpoint; key: NewKey }>('POST', path, toBody(values)).catch(
      placed(headerField),
    );
    revealKey(key, 'Your receiver verifies each request with it.', () => navigate(`${path}/${endpoint.id}`));
  }
  return (
    can('endpoints:write') && (
      <DialogButton
        label="New endpoint"
        title="New endpoint"
        submit="Create endpoint"
        look="primary"
        initial={{ events: ['*'], scheme }}
        run={create}
      >
        <NewFields />
      </DialogButton>
    )
  );
}

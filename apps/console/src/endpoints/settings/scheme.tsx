import { ApiError, invalid } from '../../api/errors';
import type { Endpoint } from '../../api/types';
import { revealKey } from '../../keys/reveal-key';
import { Checkbox, SelectField } from '../../ui/fields';
import { useSchemes } from '../choices';
import { EditButton, type EndpointProps, type Save } from '../edit-button';
import { placed } from '../refusals';
import { Setting } from './setting';

type Values = { scheme: string; newKey: boolean };

/** A select of signature schemes. `first` is listed first, and so is the initial choice. */
export function SchemeField({ first }: { first: string }) {
  const names = new Set([first, ...(useSchemes()?.names ?? [])]);
  return (
    <SelectField
      label="Signature scheme"
      name="scheme"
      options={[...names].map((name) => [name, name])}
      hint="How requests are signed. The receiver must use the same."
    />
  );
}

async function change({ scheme, newKey }: Values, save: Save, opened: Endpoint) {
  if (newKey && scheme === opened.scheme)
    throw invalid('newKey', 'The scheme is the same. To change only the key, rotate it.');
  const { key } = await save({ scheme, newKey: newKey ? {} : undefined }).catch((error) => {
    if (error instanceof ApiError && error.message.includes('does not suit'))
      throw invalid('newKey', 'The present key does not suit this scheme. Tick this for a new one.');
    return placed(() => 'scheme')(error);
  });
  if (key) revealKey(key, 'The older keys have stopped, so give this one to your receiver now.');
}

export function Scheme(props: EndpointProps) {
  const { scheme } = props.endpoint;
  return (
    <Setting title="Signature scheme" value={scheme}>
      <EditButton {...props} title="Edit the signature scheme" initial={{ scheme, newKey: false }} run={change}>
        <p className="muted">
          The change holds at once, and ends any key rotation. Pause the endpoint until its receiver has changed too.
        </p>
        <SchemeField first={scheme} />
        <Checkbox label="Replace the signing key too" name="newKey" />
      </EditButton>
    </Setting>
  );
}

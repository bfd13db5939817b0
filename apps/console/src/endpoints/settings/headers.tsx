import { invalid } from '../../api/errors';
import { RELAXED_MS } from '../../api/queries';
import { Field } from '../../ui/fields';
import { useHeaderNames } from '../choices';
import { EditButton, type EndpointProps, type Save } from '../edit-button';
import { headerField, placed } from '../refusals';
import { Setting } from './setting';

export type HeaderValues = { header: Record<'name' | 'value', string> };

const SECRET = 'It is stored encrypted, and never shown again.';

export function HeaderFields({ required }: { required?: boolean }) {
  return (
    <div className="field-pair">
      <Field label="Header name" name="header.name" placeholder="Authorization" required={required} />
      <Field label="Header value" name="header.value" hint={SECRET} required={required} />
    </div>
  );
}

const setHeader = (save: Save, name: string, value: string | null) => save({ headerChanges: { [name]: value } });

export function Headers(props: EndpointProps) {
  const names = useHeaderNames(props.path, props.endpoint.hasHeaders, RELAXED_MS);
  async function add({ header: { name, value } }: HeaderValues, save: Save) {
    if (names?.includes(name.trim().toLowerCase()))
      throw invalid('header.name', 'This header is already set. Use Replace.');
    await setHeader(save, name, value).catch(placed((field, message) => headerField(field, message) || 'header.name'));
  }
  return (
    <>
      <Setting title="Custom headers" value={props.endpoint.hasHeaders && 'Sent with every request'}>
        <EditButton {...props} label="Add" title="Add a header" run={add}>
          <HeaderFields required />
        </EditButton>
      </Setting>
      {names?.map((name) => (
        <div key={name} className="setting nested">
          <code>{name}</code>
          <span className="setting-value muted">Value hidden</span>
          <div className="row">
            <EditButton
              {...props}
              label="Replace"
              title={`Replace ${name}`}
              run={({ value }: { value: string }, save) => setHeader(save, name, value).catch(placed(() => 'value'))}
            >
              <Field label="New value" name="value" hint={SECRET} required />
            </EditButton>
            <EditButton
              {...props}
              label="Remove"
              title={`Remove ${name}`}
              submit="Remove header"
              look="danger"
              run={(_, save) => setHeader(save, name, null)}
            >
              <p>Requests go without it from now on. Its value cannot be brought back.</p>
            </EditButton>
          </div>
        </div>
      ))}
    </>
  );
}

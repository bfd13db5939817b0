import { useWatch } from 'react-hook-form';
import { invalid } from '../api/errors';
import type { Endpoint } from '../api/types';
import { TypePicker } from '../catalog/type-picker';
import { useView } from '../shell/view';
import { Checkbox, Field } from '../ui/fields';
import { Notice } from '../ui/states';
import { useHeaderNames } from './choices';
import { EditButton, type EndpointProps, type Save } from './edit-button';
import { placed } from './refusals';
import { TlsFields, type TlsValues, tlsValues, toTls } from './settings/certificates';
import { OAuth2Fields, type OAuth2Values, oauth2Values, toOAuth2 } from './settings/oauth2';
import { UrlField } from './url-field';

type Values = OAuth2Values &
  TlsValues & {
    url: string;
    /** The URL when the dialog opened. */
    from: string;
    description: string;
    events: string[];
    /** The headers that must be given again for a new host. Each key is `fieldOf()` of a header's name. */
    again: Record<string, { value: string; isRemoved: boolean }>;
  };

/** The name of a header's form field. A header's name can hold a dot, which a field's name cannot. */
const fieldOf = (name: string) => `h${name.replace(/\W/g, (mark) => `X${mark.charCodeAt(0)}X`)}`;

const originOf = (url: string) => URL.parse(url)?.origin;
const isMove = (from: string, to: string) => ![undefined, 'null', originOf(from)].includes(originOf(to.trim()));

function HeaderAgain({ name }: { name: string }) {
  const field = `again.${fieldOf(name)}`;
  const isRemoved = useWatch({ name: `${field}.isRemoved` });
  return (
    <>
      {!isRemoved && <Field label={`Value of ${name}`} name={`${field}.value`} required />}
      <Checkbox label={`Remove ${name}`} name={`${field}.isRemoved`} />
    </>
  );
}

/** Asks for the endpoint's secrets again when its URL moves to another origin, because the sender does not carry them over. */
function SecretsAgain({ endpoint, names }: { endpoint: Endpoint; names: string[] }) {
  const [url, from] = useWatch({ name: ['url', 'from'] });
  const { hasHeaders, oauth2, tls } = endpoint;
  if (!isMove(from, url) || !(hasHeaders || oauth2 || tls)) return null;
  return (
    <>
      <Notice tone="info">
        This is another host, and secrets do not move with the URL. Give each again, or remove it.
      </Notice>
      {names.map((name) => (
        <HeaderAgain key={name} name={name} />
      ))}
      {oauth2 && <OAuth2Fields />}
      {tls && <TlsFields />}
    </>
  );
}

export function EditEndpoint({ endpoint, path }: EndpointProps) {
  const { isAdmin } = useView();
  const names = useHeaderNames(path, endpoint.hasHeaders);
  const { url, description, events, pull, profile } = endpoint;
  const isFixed = Boolean(profile) && !isAdmin;

  function headersOf({ again }: Values) {
    if (!names) throw invalid('url', "The endpoint's headers could not be read. Try again in a moment.");
    const given = names.map((name) => ({ name, ...again[fieldOf(name)] }));
    return Object.fromEntries(given.filter(({ isRemoved }) => !isRemoved).map(({ name, value }) => [name, value]));
  }

  async function run(values: Values, save: Save, opened: Endpoint) {
    const secrets = isMove(opened.url, values.url) && {
      headers: opened.hasHeaders ? headersOf(values) : undefined,
      oauth2: opened.oauth2 ? toOAuth2(values) : undefined,
      tls: opened.tls ? toTls(values) : undefined,
    };
    await save({ url: values.url.trim(), description: values.description, events: values.events, ...secrets }).catch(
      placed((field, message) => {
        const header = names?.find((name) => field === 'headers' && message.includes(`"${name}"`));
        return header ? `again.${fieldOf(header)}.value` : ['allowlist', 'tls'].includes(field) && 'url';
      }),
    );
  }

  const initial = { url, from: url, description, events, ...oauth2Values(endpoint), ...tlsValues(endpoint) };
  return (
    <EditButton endpoint={endpoint} path={path} name="Edit" title="Edit endpoint" initial={initial} run={run}>
      {!pull && <UrlField label="URL" readOnly={isFixed} hint={isFixed && 'Only the operator can change it.'} />}
      <SecretsAgain endpoint={endpoint} names={names ?? []} />
      <TypePicker name="events" />
      <Field label="Description" name="description" placeholder="Optional" />
    </EditButton>
  );
}

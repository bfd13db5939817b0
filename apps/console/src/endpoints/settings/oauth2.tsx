import { useWatch } from 'react-hook-form';
import type { Endpoint } from '../../api/types';
import { shortUrl } from '../../text/format';
import { Checkbox, Field } from '../../ui/fields';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { listed, Setting } from './setting';

export type OAuth2Values = {
  usesOAuth2: boolean;
  oauth2: Record<'tokenUrl' | 'clientId' | 'clientSecret' | 'scope', string>;
};

export const oauth2Values = ({ oauth2 }: Endpoint): OAuth2Values => ({
  usesOAuth2: Boolean(oauth2),
  oauth2: { tokenUrl: '', clientId: '', ...oauth2, clientSecret: '', scope: oauth2?.scope ?? '' },
});

export const toOAuth2 = ({ usesOAuth2, oauth2 }: OAuth2Values) => (usesOAuth2 ? oauth2 : null);

export function OAuth2Fields() {
  const isOn = useWatch({ name: 'usesOAuth2' });
  return (
    <>
      <Checkbox label="Send an OAuth2 token with each request" name="usesOAuth2" />
      {isOn && (
        <>
          <Field label="Token URL" name="oauth2.tokenUrl" inputMode="url" required />
          <div className="field-pair">
            <Field label="Client id" name="oauth2.clientId" required />
            <Field
              label="Client secret"
              name="oauth2.clientSecret"
              hint="Never shown, so give it with every change."
              required
            />
          </div>
          <Field label="Scopes" name="oauth2.scope" placeholder="Optional" hint="With spaces between them." />
        </>
      )}
    </>
  );
}

export function OAuth2(props: EndpointProps) {
  const { oauth2 } = props.endpoint;
  return (
    <Setting
      title="OAuth2"
      value={oauth2 && listed(`${oauth2.clientId} at ${shortUrl(oauth2.tokenUrl)}`, oauth2.scope)}
    >
      <EditButton
        {...props}
        title="Edit OAuth2"
        initial={oauth2Values(props.endpoint)}
        run={(values: OAuth2Values, save) =>
          save({ oauth2: toOAuth2(values) }).catch(placed((field) => !field.startsWith('oauth2.') && 'usesOAuth2'))
        }
      >
        <OAuth2Fields />
      </EditButton>
    </Setting>
  );
}

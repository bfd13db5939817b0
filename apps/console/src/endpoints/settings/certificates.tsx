import { useWatch } from 'react-hook-form';
import type { Endpoint } from '../../api/types';
import { formatDate } from '../../text/format';
import { Checkbox, TextField } from '../../ui/fields';
import { EditButton, type EndpointProps } from '../edit-button';
import { placed } from '../refusals';
import { listed, Setting } from './setting';

export type TlsValues = { usesCertificate: boolean; usesCa: boolean; tls: Record<'cert' | 'key' | 'ca', string> };

export const tlsValues = ({ tls }: Endpoint): TlsValues => ({
  usesCertificate: Boolean(tls?.hasCertificate),
  usesCa: Boolean(tls?.hasCa),
  tls: { cert: '', key: '', ca: '' },
});

export function toTls({ usesCertificate, usesCa, tls: { cert, key, ca } }: TlsValues) {
  if (!usesCertificate && !usesCa) return null;
  // One PEM file often holds both the certificate and its key.
  return { ...(usesCertificate && { cert, key: key.trim() || cert }), ...(usesCa && { ca }) };
}

export function TlsFields() {
  const [usesCertificate, usesCa] = useWatch({ name: ['usesCertificate', 'usesCa'] });
  const pem = { rows: 3, placeholder: '-----BEGIN CERTIFICATE-----', required: true };
  return (
    <>
      <Checkbox label="Present a client certificate" name="usesCertificate" />
      {usesCertificate && (
        <>
          <TextField label="Certificate" name="tls.cert" hint="In PEM, with its chain if it has one." {...pem} />
          <TextField
            label="Private key"
            name="tls.key"
            rows={3}
            hint="With no passphrase. Leave it empty if it is in the text above."
          />
        </>
      )}
      <Checkbox label="Trust a private certificate authority" name="usesCa" />
      {usesCa && <TextField label="Authority's certificate" name="tls.ca" {...pem} />}
    </>
  );
}

export const expiryOf = (at: string) => `${Date.parse(at) > Date.now() ? 'expires' : 'expired'} on ${formatDate(at)}`;

export function Certificates(props: EndpointProps) {
  const { tls } = props.endpoint;
  const value = listed(
    tls?.certificateExpiresAt && `The client certificate ${expiryOf(tls.certificateExpiresAt)}`,
    tls?.hasCa && 'A private authority is trusted',
  );
  return (
    <Setting title="Certificates" value={value}>
      <EditButton
        {...props}
        title="Edit certificates"
        initial={tlsValues(props.endpoint)}
        run={(values: TlsValues, save) =>
          save({ tls: toTls(values) }).catch(
            placed((field) => !field.startsWith('tls.') && (values.usesCertificate ? 'usesCertificate' : 'usesCa')),
          )
        }
      >
        <p className="muted">They are never shown again, so a change needs every part that is ticked.</p>
        <TlsFields />
      </EditButton>
    </Setting>
  );
}

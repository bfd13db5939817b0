import { sha256Hex } from '../crypto/platform.js';
import { canonical, type Encoding } from '../encoding.js';
import { WebhookError } from '../errors.js';
import { headerValue, optionalHeader, requiredHeader } from '../headers.js';
import type { HeaderLookup } from '../message.js';
import type { PayloadLayout } from '../provider.js';
import type { Algorithm, Envelope, WireScheme } from '../scheme.js';
import { formatTimestamp, parseTimestamp } from '../timestamp.js';
import { compileContent } from './content-template.js';
import { factsOf } from './delivery-facts.js';
import { checkDeclaration, checkSignedFields, DIGEST_BYTES, type HmacSchemeOptions } from './hmac-declaration.js';
import { type Spelling, signatureHeader } from './signature-header.js';

const ENVELOPE_FIELDS = ['id', 'type', 'timestamp', 'bodyHash'] as const;

/** What a declaration leaves to its kind of key. */
export interface KeyFormat extends Pick<WireScheme, 'parseSecret' | 'formatKeyPair' | 'formatSecret'> {
  algorithm: Algorithm;
  spelling(encoding: Encoding): Spelling;
}

export function fixedLength(bytes: number, encoding: Encoding): Spelling {
  return { expected: `${bytes} bytes in ${encoding}`, read: (text) => canonical(text, encoding, bytes) };
}

/** Compiles a declaration, whatever its kind of key. */
export function declaredScheme(options: HmacSchemeOptions, format: KeyFormat): WireScheme {
  const names = checkDeclaration(options);
  const { signed, content } = compileContent(options.content);
  checkSignedFields(options, signed);
  const { algorithm } = format;
  const { encoding, prefix = '', separator } = options.signature;
  const { unit = 'seconds', prefix: timePrefix } = options.timestamp ?? {};
  const version = options.version?.value ?? /^[a-z]\d+(?==)/.exec(prefix)?.[0] ?? 'v1';
  const readId = signed.has('id') ? requiredHeader : optionalHeader;
  const list = signatureHeader({ header: names.signature, prefix, separator, timePrefix }, format.spelling(encoding));
  const hashHeader = names.bodyHash ? bodyHashHeader(names.bodyHash) : undefined;
  const timeHeader = timePrefix ? names.signature : names.timestamp;
  // The action travels in the payload, not in the type's header.
  const headerType = (type: string) => (options.type?.action ? type.replace(/\..*/s, '') : type);

  return {
    name: options.name,
    headerNames: Object.values(names),
    identity: identityOf(options, signed),
    ...factsOf(options),
    typeSeparator: options.type && (options.type.separator ?? '.'),
    needsUrl: signed.has('url'),
    versions: { [algorithm]: version },
    encoding,
    signsWithEveryKey: separator !== undefined,
    layout: layoutOf(options),
    formField: options.formField,
    content,
    parseSecret: format.parseSecret,
    formatKeyPair: format.formatKeyPair,
    formatSecret: format.formatSecret,

    envelope({ id, type, timestampMs, body }) {
      const withHash = (bodyHash: string | undefined): Envelope => ({
        id: names.id && headerValue('id', id),
        type: names.type && type !== undefined ? headerType(headerValue('type', type)) : undefined,
        timestamp: timeHeader && formatTimestamp(timestampMs, unit),
        bodyHash,
      });
      const bodyHash = names.bodyHash && sha256Hex(body);
      return bodyHash instanceof Promise ? bodyHash.then(withHash) : withHash(bodyHash);
    },

    write(envelope, signatures) {
      const headers: Record<string, string> = {};
      for (const field of ENVELOPE_FIELDS) {
        const name = names[field];
        const text = envelope[field];
        if (name && text) headers[name] = text;
      }
      const values = signatures.map(({ value }) => value);
      const [{ keyId }] = signatures;
      headers[names.signature] = list.write(values, envelope.timestamp);
      if (names.version) headers[names.version] = version;
      if (names.keyId && keyId) headers[names.keyId] = keyId;
      return headers;
    },

    read(header) {
      if (names.version) checkVersion(header, names.version, version);
      const listed = list.read(header);
      const timestamp = names.timestamp ? requiredHeader(header, names.timestamp) : listed.timestamp;
      const keyId = names.keyId && optionalHeader(header, names.keyId);
      return {
        id: names.id && readId(header, names.id),
        type: names.type && optionalHeader(header, names.type),
        timestamp,
        timestampMs: timeHeader ? parseTimestamp(timestamp ?? '', unit, timeHeader) : undefined,
        bodyHash: hashHeader?.read(header).values[0],
        signatures: listed.values.map((value) => ({ algorithm, value, keyId })),
      };
    },
  };
}

function bodyHashHeader(header: string) {
  const layout = { header, prefix: '', separator: undefined, timePrefix: undefined };
  return signatureHeader(layout, fixedLength(DIGEST_BYTES.sha256, 'hex'));
}

function layoutOf({ id, type, subject, timestamp }: HmacSchemeOptions): PayloadLayout {
  const paths = (field: string | readonly string[] = []) => [field].flat().map((path) => path.split('.'));
  return {
    id: paths(id?.field),
    type: paths(type?.field),
    subject: paths(subject?.field),
    action: type?.action?.split('.'),
    timestamp: timestamp?.field ? { path: timestamp.field.split('.'), unit: timestamp.unit } : undefined,
  };
}

function identityOf({ id }: HmacSchemeOptions, signed: ReadonlySet<string>): WireScheme['identity'] {
  if (id === undefined || id.stable === false) return 'none';
  return id.field !== undefined || signed.has('id') ? 'signed' : 'unsigned';
}

function checkVersion(header: HeaderLookup, name: string, version: string): void {
  if ((optionalHeader(header, name) ?? version) === version) return;
  throw new WebhookError(
    'unsupported_signature_version',
    `The ${name} header names a version other than ${version}. Have the sender sign with ${version}.`,
  );
}

import { sha256Hex } from '../crypto/platform.js';
import { canonical, type Encoding } from '../encoding.js';
import { WebhookError } from '../errors.js';
import { headerValue, MAX_LIST_LENGTH, malformedHeader, optionalHeader, requiredHeader } from '../headers.js';
import type { Envelope, HeaderLookup, Scheme } from '../scheme.js';
import { parseTextSecret } from '../secrets.js';
import { formatTimestamp, parseTimestamp } from '../timestamp.js';
import { compileContent } from './content-template.js';
import { checkDeclaration, checkSignedFields, DIGEST_BYTES, type HmacSchemeOptions } from './hmac-declaration.js';

const ENVELOPE_FIELDS = ['id', 'type', 'timestamp', 'bodyHash'] as const;

/**
 * Describes a format with one HMAC signature, keyed with the secret's text. The result both signs and verifies.
 *
 * @example
 * const acme = hmacScheme({
 *   name: 'acme',
 *   content: '{timestamp}.{body}',
 *   signature: { header: 'X-Acme-Signature', prefix: 'sha256=', encoding: 'hex' },
 *   timestamp: { header: 'X-Acme-Timestamp', unit: 'seconds' },
 *   id: { field: 'id' },
 * });
 */
export function hmacScheme(options: HmacSchemeOptions): Scheme {
  const names = checkDeclaration(options);
  const { signed, content } = compileContent(options.content);
  checkSignedFields(options, signed);
  const { hash = 'sha256' } = options;
  const { encoding, prefix = '' } = options.signature;
  const unit = options.timestamp?.unit ?? 'seconds';
  const version = options.version?.value ?? 'v1';
  const identity = identityOf(options, signed);
  const readId = signed.has('id') ? requiredHeader : optionalHeader;

  return {
    name: options.name,
    headerNames: Object.values(names),
    identity,
    maxBodyBytes: options.maxBodyBytes,
    versions: { hmac: version },
    encoding,
    signsWithEveryKey: false,
    payloadPaths: { id: options.id?.field?.split('.'), type: options.type?.field?.split('.') },
    content,

    parseSecret: (secret, label) => [{ kind: 'hmac', hash, bytes: parseTextSecret(secret, label) }],

    envelope({ id, type, timestampMs, body }) {
      const withHash = (bodyHash: string | undefined): Envelope => ({
        id: names.id && headerValue('id', id),
        type: names.type && type !== undefined ? headerValue('type', type) : undefined,
        timestamp: names.timestamp && formatTimestamp(timestampMs, unit),
        bodyHash,
      });
      const bodyHash = names.bodyHash && sha256Hex(body);
      return bodyHash instanceof Promise ? bodyHash.then(withHash) : withHash(bodyHash);
    },

    write(envelope, [{ value, keyId }]) {
      const headers: Record<string, string> = {};
      for (const field of ENVELOPE_FIELDS) {
        const name = names[field];
        const text = envelope[field];
        if (name && text) headers[name] = text;
      }
      headers[names.signature] = prefix + value;
      if (names.version) headers[names.version] = version;
      if (names.keyId && keyId) headers[names.keyId] = keyId;
      return headers;
    },

    read(header) {
      if (names.version) checkVersion(header, names.version, version);
      const value = readDigest(header, names.signature, prefix, encoding, DIGEST_BYTES[hash]);
      const timestamp = names.timestamp && requiredHeader(header, names.timestamp);
      return {
        id: names.id && readId(header, names.id),
        type: names.type && optionalHeader(header, names.type),
        timestamp,
        timestampMs: names.timestamp && timestamp ? parseTimestamp(timestamp, unit, names.timestamp) : undefined,
        bodyHash: names.bodyHash && readDigest(header, names.bodyHash, '', 'hex', DIGEST_BYTES.sha256),
        signatures: [{ algorithm: 'hmac', value, keyId: names.keyId && optionalHeader(header, names.keyId) }],
      };
    },
  };
}

function identityOf({ id }: HmacSchemeOptions, signed: ReadonlySet<string>): Scheme['identity'] {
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

function readDigest(header: HeaderLookup, name: string, prefix: string, encoding: Encoding, bytes: number): string {
  const text = requiredHeader(header, name, MAX_LIST_LENGTH);
  const value = text.startsWith(prefix) ? canonical(text.slice(prefix.length), encoding, bytes) : undefined;
  if (value === undefined) throw malformedHeader(name, `${prefix && `"${prefix}" and `}${bytes} bytes in ${encoding}`);
  return value;
}

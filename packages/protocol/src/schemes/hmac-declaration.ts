import type { Hash } from '../crypto/backend.js';
import type { Encoding } from '../encoding.js';
import { checkOptionNames, requireOption } from '../options.js';
import type { DeliveryFacts } from '../provider.js';
import { TIME_UNITS, type TimeUnit } from '../timestamp.js';
import { FACT_NAMES } from './delivery-facts.js';

/** A header, or a dotted path in the payload. Of several paths, the first that has a value counts. */
export type HeaderOrField = { header: string; field?: never } | { field: string | readonly string[]; header?: never };

/** An HMAC format, described as data. Header names may be in any letter case. */
export interface HmacSchemeOptions extends DeliveryFacts {
  /** Names the scheme in errors and in stored events. */
  name: string;
  /** Whether the key is the secret's own text, or the bytes that it encodes. Default: `text`. */
  secretEncoding?: 'text' | Encoding;
  /** Default: `sha256`. */
  hash?: Hash;
  /** What is signed: literal text around `{body}`, `{bodyHash}`, `{id}`, `{timestamp}`, `{url}` and `{method}`. */
  content: string;
  /** With a `separator` the header is a list, and has room for one signature per key. */
  signature: { header: string; encoding: Encoding; prefix?: string; separator?: string };
  /** A header, the entry with this prefix in the signature's list, or a dotted path in the payload. */
  timestamp?: { unit: TimeUnit } & (
    | { header: string; prefix?: never; field?: never }
    | { prefix: string; header?: never; field?: never }
    | { field: string; header?: never; prefix?: never }
  );
  /** `stable: false` marks an id that changes on each retry. */
  id?: HeaderOrField & { stable?: boolean };
  /**
   * `action` is a path in the payload whose value, where present, is added after a dot. `separator` joins the words of a
   * type, for routes by prefix: `.` by default, or empty if each type is one word.
   */
  type?: HeaderOrField & { action?: string; separator?: '.' | '/' | ':' | '_' | '' };
  /** Where the payload names what the event is about, such as one subscription. Store mode keeps its events in order. */
  subject?: { field: string | readonly string[] };
  /** The header that carries `{bodyHash}`, the SHA-256 of the body in hex. */
  bodyHash?: { header: string };
  /** A header that names the signing key. A request may leave it out. */
  keyId?: { header: string };
  /** A header that names the signature version. A request may leave it out. */
  version?: { header: string; value: string };
  /** The field of a form that holds the event as JSON. */
  formField?: string;
}

export const DIGEST_BYTES = { sha1: 20, sha256: 32, sha512: 64 };

const SECTIONS = {
  signature: ['header', 'encoding', 'prefix', 'separator'],
  timestamp: ['header', 'prefix', 'field', 'unit'],
  id: ['header', 'field', 'stable'],
  type: ['header', 'field', 'action', 'separator'],
  subject: ['field'],
  bodyHash: ['header'],
  keyId: ['header'],
  version: ['header', 'value'],
};
type Section = keyof typeof SECTIONS;

const PATH = /^[^.]+(\.[^.]+)*$/;

const matches = (pattern: RegExp, value: unknown) => typeof value === 'string' && pattern.test(value);

export function checkSchemeName(name: string): void {
  requireOption(matches(/^[\w.-]{1,64}$/, name), 'name must be 1 to 64 letters, digits, dots, dashes or underscores.');
}

/** Checks each option on its own, and returns the lower-case header name of each section that has one. */
export function checkDeclaration(options: HmacSchemeOptions): Partial<Record<Section, string>> & { signature: string } {
  const known = ['name', 'hash', 'secretEncoding', 'content', ...Object.keys(SECTIONS), 'formField', ...FACT_NAMES];
  checkOptionNames("hmacScheme()'s argument", options, known);
  const { name, hash = 'sha256', signature, timestamp, id, type, version, formField = 'payload' } = options;
  const headers = headerNamesOf(options);
  requireOption(headers.signature, 'signature is required, as { header, encoding }.');
  checkSchemeName(name);
  requireOption(Object.hasOwn(DIGEST_BYTES, hash), 'hash must be "sha256", "sha512" or "sha1".');
  requireOption(['hex', 'base64'].includes(signature.encoding), 'signature.encoding must be "hex" or "base64".');
  requireOption(
    matches(/^(?! |.*, )[ -~]{0,64}$/, signature.prefix ?? ''),
    'signature.prefix must be up to 64 ASCII characters, with no space at the start or after a comma.',
  );
  requireOption(matches(/^[,; ]$/, signature.separator ?? ','), 'signature.separator must be ",", ";" or " ".');
  requireOption(
    !timestamp || TIME_UNITS.includes(timestamp.unit),
    'timestamp.unit must be "seconds", "milliseconds" or "rfc3339".',
  );
  requireOption(
    timestamp?.prefix === undefined ||
      (matches(/^\w{1,16}=$/, timestamp.prefix) && signature.separator && !timestamp.header && !timestamp.field),
    'timestamp.prefix must be like "t=". It needs signature.separator, and takes the place of a header or a field.',
  );
  requireOption(!Array.isArray(timestamp?.field), 'timestamp.field must be one path.');
  requireOption(matches(PATH, type?.action ?? 'action'), 'type.action must be a path, such as "action".');
  requireOption(matches(/./, formField), "formField must be the name of a form's field.");
  requireOption(typeof (id?.stable ?? true) === 'boolean', 'id.stable must be true or false.');
  requireOption(!version || matches(/^[!-~]{1,64}$/, version.value), 'version.value must be a word, such as "v1".');
  requireOption(matches(/^[./:_]?$/, type?.separator ?? '.'), 'type.separator must be ".", "/", ":", "_" or empty.');
  requireOption(
    ['text', 'base64', 'hex'].includes(options.secretEncoding ?? 'text'),
    'secretEncoding must be "text", "base64" or "hex".',
  );
  return { ...headers, signature: headers.signature };
}

function headerNamesOf(options: HmacSchemeOptions): Partial<Record<Section, string>> {
  const headers: Partial<Record<Section, string>> = {};
  for (const section of Object.keys(SECTIONS) as Section[]) {
    const place: { header?: string; field?: unknown } | undefined = options[section];
    if (place === undefined) continue;
    checkOptionNames(section, place, SECTIONS[section]);
    if (section === 'timestamp' && options.timestamp?.prefix !== undefined) continue;
    if (place.field !== undefined) {
      requireOption(place.header === undefined, `${section} takes a header or a field, not both.`);
      const paths = [place.field].flat();
      const arePaths = paths.length > 0 && paths.every((path) => matches(PATH, path));
      requireOption(arePaths, `${section}.field must be a path, such as "event.id".`);
      continue;
    }
    requireOption(matches(/^[a-z0-9][\w.-]*$/i, place.header), `${section}.header must be a header's name.`);
    const header = String(place.header).toLowerCase();
    requireOption(!Object.values(headers).includes(header), `${section}.header is used twice. Give each its own.`);
    headers[section] = header;
  }
  return headers;
}

/** Refuses a format whose signature would not protect what the verifier reports. */
export function checkSignedFields(options: HmacSchemeOptions, signed: ReadonlySet<string>): void {
  requireOption(
    signed.has('body') || signed.has('bodyHash'),
    'content must include {body} or {bodyHash}, or the signature would vouch for any body.',
  );
  for (const field of ['id', 'timestamp', 'bodyHash'] as const) {
    const travels = options[field]?.header || (field === 'timestamp' && options.timestamp?.prefix);
    requireOption(!signed.has(field) || travels, `content signs {${field}}, so set ${field}.header.`);
  }
  requireOption(
    !options.timestamp || options.timestamp.field || signed.has('timestamp'),
    'An unsigned timestamp cannot stop a replay. Add {timestamp} to content, or remove the timestamp option.',
  );
}

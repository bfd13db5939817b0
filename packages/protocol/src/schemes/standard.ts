import { canonical, encode } from '../encoding.js';
import { WebhookError } from '../errors.js';
import { headerValue, MAX_LIST_LENGTH, malformedHeader, optionalHeader, requiredHeader } from '../headers.js';
import { ed25519Parts } from '../key-pairs.js';
import type { Signature, WireScheme } from '../scheme.js';
import { BASE64, parseStandardSecret, parseTextSecret } from '../secrets.js';
import { formatTimestamp, parseTimestamp } from '../timestamp.js';
import { checkEntryCount } from './signature-header.js';

export const WEBHOOK = { id: 'webhook-id', timestamp: 'webhook-timestamp', signature: 'webhook-signature' };
export const SVIX = { id: 'svix-id', timestamp: 'svix-timestamp', signature: 'svix-signature' };
const KEY_ID = 'webhook-key-id';
const VERSIONS: WireScheme['versions'] = { hmac: 'v1', ed25519: 'v1a' };
const SIGNATURE_BYTES = { hmac: 32, ed25519: 64 };

/**
 * Standard Webhooks 1.0: `v1` (HMAC-SHA256) and `v1a` (Ed25519) over `id.timestamp.body`. Also reads `svix-*` headers.
 * Svix, Clerk, Resend and OpenAI send it.
 *
 * @example
 * createVerifier({ scheme: standard, secret: process.env.WEBHOOK_SECRET });
 */
export const standard: WireScheme = {
  name: 'standard',
  headerNames: [...Object.values(WEBHOOK), KEY_ID, ...Object.values(SVIX)],
  identity: 'signed',
  signsAfresh: true,
  typeSeparator: '.',
  versions: VERSIONS,
  encoding: 'base64',
  signsWithEveryKey: true,
  // GitLab sends `object_kind` or `event_name`, and some senders on Svix send `event_type`.
  layout: { id: [], type: [['type'], ['object_kind'], ['event_type'], ['event_name']] },

  parseSecret(secret, label) {
    const key = parseStandardSecret(secret, label);
    // For a secret with no prefix, OpenAI uses its text as the key, while the reference library decodes it. Both
    // verify.
    return BASE64.test(secret) ? [key, parseTextSecret(secret, label)] : [key];
  },

  formatKeyPair(pair) {
    const { secret, publicKey } = ed25519Parts(pair);
    return { secret, publicKey: `whpk_${encode(publicKey, 'base64')}` };
  },

  content: ({ id, timestamp }, { body }) => [`${id}.${timestamp}.`, body],

  envelope({ id, timestampMs }) {
    if (headerValue('id', id).includes('.')) {
      throw new WebhookError('invalid_argument', 'id must have no dot, since dots separate the signed fields.');
    }
    return { id, timestamp: formatTimestamp(timestampMs, 'seconds') };
  },

  write({ id = '', timestamp = '' }, signatures) {
    const headers: Record<string, string> = {
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': signatures.map(({ algorithm, value }) => `${VERSIONS[algorithm]},${value}`).join(' '),
    };
    if (signatures[0].keyId !== undefined) headers[KEY_ID] = signatures.map(({ keyId }) => keyId).join(' ');
    return headers;
  },

  read(header) {
    // All three values come from the `webhook-*` headers or all from the `svix-*` ones, so a request cannot mix the
    // two.
    const names = header(SVIX.signature) !== undefined && header(WEBHOOK.signature) === undefined ? SVIX : WEBHOOK;
    const list = requiredHeader((name) => spaceSeparated(header(name)), names.signature, MAX_LIST_LENGTH);
    const id = requiredHeader(header, names.id);
    const timestamp = requiredHeader(header, names.timestamp);
    const timestampMs = parseTimestamp(timestamp, 'seconds', names.timestamp);
    const keyIds = optionalHeader(header, KEY_ID, MAX_LIST_LENGTH);
    return { id, timestamp, timestampMs, signatures: readSignatures(list, keyIds, names.signature) };
  },
};

/**
 * Supabase separates its signatures with ", ", which is also how HTTP joins a repeated header. A repeated header is
 * recognised by its repeated entry.
 */
function spaceSeparated(list: string | undefined): string | undefined {
  if (!list?.includes(', ') || list.length > MAX_LIST_LENGTH) return list;
  const entries = list.split(', ');
  return new Set(entries).size === entries.length ? entries.join(' ') : list;
}

function splitList(list: string): string[] {
  return list.includes(' ') ? list.split(/ +/) : [list];
}

/** Skips entries that it cannot use, so that one bad or newer entry does not hide a good one. */
function readSignatures(list: string, keyIdList: string | undefined, headerName: string): Signature[] {
  const entries = splitList(list);
  checkEntryCount(entries.length, headerName);
  const keyIds = keyIdList === undefined ? undefined : splitList(keyIdList);
  const signatures: Signature[] = [];
  entries.forEach((entry, index) => {
    const algorithm = entry.startsWith('v1,') ? 'hmac' : entry.startsWith('v1a,') ? 'ed25519' : undefined;
    if (algorithm === undefined) return;
    const value = canonical(entry.slice(entry.indexOf(',') + 1), 'base64', SIGNATURE_BYTES[algorithm]);
    if (value !== undefined) signatures.push({ algorithm, value, keyId: keyIds?.[index] });
  });
  if (signatures.length > 0) return signatures;
  if (entries.every((entry) => /^(?!v1a?,)v\w+,./.test(entry))) {
    throw new WebhookError(
      'unsupported_signature_version',
      `The ${headerName} header has no v1 or v1a entry. Have the sender sign with one of them.`,
    );
  }
  throw malformedHeader(headerName, '"v1," and 32 bytes in base64, or "v1a," and 64 bytes in base64');
}

import { canonical } from '../encoding.js';
import { WebhookError } from '../errors.js';
import { headerValue, MAX_LIST_LENGTH, malformedHeader, optionalHeader, requiredHeader } from '../headers.js';
import { MAX_KEYS } from '../options.js';
import type { Scheme, Signature } from '../scheme.js';
import { parseStandardSecret } from '../secrets.js';
import { formatTimestamp, parseTimestamp } from '../timestamp.js';

const WEBHOOK = { id: 'webhook-id', timestamp: 'webhook-timestamp', signature: 'webhook-signature' };
const SVIX = { id: 'svix-id', timestamp: 'svix-timestamp', signature: 'svix-signature' };
const KEY_ID = 'webhook-key-id';
const VERSIONS = { hmac: 'v1', ed25519: 'v1a' };
const SIGNATURE_BYTES = { hmac: 32, ed25519: 64 };

/**
 * Standard Webhooks 1.0: `v1` (HMAC-SHA256) and `v1a` (Ed25519) over `id.timestamp.body`. Also reads `svix-*` headers.
 *
 * @example
 * createVerifier({ scheme: standard, secret: process.env.WEBHOOK_SECRET });
 */
export const standard: Scheme = {
  name: 'standard',
  headerNames: [...Object.values(WEBHOOK), KEY_ID, ...Object.values(SVIX)],
  identity: 'signed',
  versions: VERSIONS,
  encoding: 'base64',
  signsWithEveryKey: true,
  payloadPaths: { type: ['type'] },

  parseSecret: (secret, label) => [parseStandardSecret(secret, label)],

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
    // One family supplies all three values, so a request cannot be assembled from two.
    const names = header(SVIX.signature) !== undefined && header(WEBHOOK.signature) === undefined ? SVIX : WEBHOOK;
    const list = requiredHeader(header, names.signature, MAX_LIST_LENGTH);
    const id = requiredHeader(header, names.id);
    const timestamp = requiredHeader(header, names.timestamp);
    const timestampMs = parseTimestamp(timestamp, 'seconds', names.timestamp);
    const keyIds = optionalHeader(header, KEY_ID, MAX_LIST_LENGTH);
    return { id, timestamp, timestampMs, signatures: readSignatures(list, keyIds, names.signature) };
  },
};

function splitList(list: string): string[] {
  return list.includes(' ') ? list.split(/ +/) : [list];
}

/** Skips entries that it cannot use, so that one bad or newer entry does not hide a good one. */
function readSignatures(list: string, keyIdList: string | undefined, headerName: string): Signature[] {
  const entries = splitList(list);
  if (entries.length > MAX_KEYS) {
    throw new WebhookError(
      'too_many_signatures',
      `The ${headerName} header has ${entries.length} entries and the limit is ${MAX_KEYS}. Retire old signing keys.`,
    );
  }
  const keyIds = keyIdList === undefined ? undefined : splitList(keyIdList);
  const signatures: Signature[] = [];
  entries.forEach((entry, index) => {
    const algorithm = entry.startsWith('v1,') ? 'hmac' : entry.startsWith('v1a,') ? 'ed25519' : undefined;
    if (algorithm === undefined) return;
    const value = canonical(entry.slice(VERSIONS[algorithm].length + 1), 'base64', SIGNATURE_BYTES[algorithm]);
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

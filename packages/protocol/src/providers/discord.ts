import { canonical, decode, encode } from '../encoding.js';
import { jsonReply, textReply } from '../handshake.js';
import { ed25519Parts, ed25519Public } from '../key-pairs.js';
import { textAt } from '../payload-path.js';
import type { WireScheme } from '../scheme.js';
import { declaredScheme, fixedLength, type KeyFormat } from '../schemes/declared-scheme.js';
import { invalidSecret, parseStandardSecret } from '../secrets.js';

const keys: KeyFormat = {
  algorithm: 'ed25519',
  spelling: (encoding) => fixedLength(64, encoding),
  parseSecret(secret, label) {
    if (secret.startsWith('whsk_')) return [parseStandardSecret(secret, label)];
    const key = canonical(secret, 'hex', 32) && ed25519Public(decode(secret, 'hex'));
    if (key) return [key];
    throw invalidSecret(label, "must be the application's public key, 64 hex digits. To sign, use generateKey().");
  },
  formatKeyPair(pair) {
    const { secret, publicKey } = ed25519Parts(pair);
    return { secret, publicKey: encode(publicKey, 'hex') };
  },
};

// Discord wants a content type even on this empty answer.
const NO_CONTENT = { status: 204, headers: { 'content-type': 'application/json' }, body: '' };

const wire = {
  content: '{timestamp}{body}',
  signature: { header: 'X-Signature-Ed25519', encoding: 'hex' },
  timestamp: { header: 'X-Signature-Timestamp', unit: 'seconds' },
} as const;

/**
 * Discord's interactions. The type is the interaction's number, such as `2` for a command.
 *
 * @example
 * createVerifier({ scheme: discordInteractions, secret: publicKey });
 */
export const discordInteractions: WireScheme = {
  ...declaredScheme(
    { ...wire, name: 'discordInteractions', id: { field: 'id' }, type: { field: 'type', separator: '' } },
    keys,
  ),
  retrySeconds: 0,
  needsReply: true,
  // Discord asks for this answer when a handler replies through the callback URL instead.
  acknowledgement: { ...textReply(''), status: 202 },
  handshake: { signed: (payload) => (textAt(payload, ['type']) === '1' ? jsonReply({ type: 1 }) : undefined) },
};

/**
 * Discord's webhook events, which have no id. Here the ping is type 0, and type 1 is an event.
 *
 * @example
 * createVerifier({ scheme: discordEvents, secret: publicKey });
 */
export const discordEvents: WireScheme = {
  ...declaredScheme({ ...wire, name: 'discordEvents', type: { field: 'event.type', separator: '_' } }, keys),
  retrySeconds: 600,
  acceptedStatuses: [204],
  acknowledgement: NO_CONTENT,
  // The body identifies the event, because it holds the event's time in microseconds.
  keysOf: ({ body }) => [[body]],
  handshake: { signed: (payload) => (textAt(payload, ['type']) === '0' ? NO_CONTENT : undefined) },
};

import { type Scheme, sha256Hex } from '@hookseal/protocol';
import type { Webhook } from '../verify/webhook.js';
import { ReceiverError } from './receiver-error.js';

/** `undefined` is allowed by the type so that `webhook.id` and `webhook.header()` fit, and is answered 500. */
export type DedupeKey<Payload = unknown> = (
  webhook: Webhook<Payload>,
) => string | number | undefined | Promise<string | number | undefined>;

// Anything else is hashed: stores limit a key's length, refuse NUL, or merge lone surrogates.
const STORABLE = /^[\x20-\x7e]{1,200}$/;
// What a missing or mistaken field becomes in a template. Every event that lacks the field would share the key.
// The short words count only where a random id would not hold them by chance, and `null` not as a JSON member's value.
const NO_KEY = /^\s*$|undefined|\[object \w+\]|(?<![a-zA-Z\d]|":)null(?![a-zA-Z\d])|(?<![\w+/-])NaN(?![\w+/=-])/;

/** What makes two requests the same event. Each kind has its own prefix, so no two kinds can collide. */
export async function identify(webhook: Webhook, scheme: Scheme, dedupeKey?: DedupeKey): Promise<string> {
  if (dedupeKey) return storable('key', await userKey(webhook, dedupeKey));
  if (!webhook.id) {
    if (scheme.idIsOptional && webhook.timestamp) {
      return `at:${webhook.timestamp.getTime()}:${await sha256Hex(webhook.body)}`;
    }
    throw new ReceiverError('no_identity', 'The event has no id for the inbox to know it by. Pass `dedupeKey`.');
  }
  if (scheme.identity === 'signed') return storable('id', webhook.id);
  // Anyone can change an unsigned id. Alone, it would let a replayed body use up the id of an event yet to come.
  return storable(`body:${await sha256Hex(webhook.body)}`, webhook.id);
}

function storable(kind: string, key: string): string | Promise<string> {
  return STORABLE.test(key) ? `${kind}:${key}` : hashed(kind, key);
}

async function hashed(kind: string, key: string): Promise<string> {
  return `${kind}#${await sha256Hex(new TextEncoder().encode(JSON.stringify(key)))}`;
}

async function userKey(webhook: Webhook, dedupeKey: DedupeKey): Promise<string> {
  let key: unknown;
  try {
    key = await dedupeKey(webhook);
  } catch (cause) {
    throw new ReceiverError('no_identity', '`dedupeKey` threw. It must give a key for every event.', { cause });
  }
  // Past 2^53, JSON.parse has already rounded distinct ids to one number.
  if (Number.isSafeInteger(key) || (typeof key === 'string' && !NO_KEY.test(key))) return String(key);
  throw new ReceiverError(
    'no_identity',
    '`dedupeKey` must return a non-empty string or a safe integer for every event, or distinct events would merge. ' +
      'Check that each field it reads exists: no part of a key may be undefined, null, NaN or an object.',
  );
}

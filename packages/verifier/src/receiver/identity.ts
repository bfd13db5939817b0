import { type BatchItem, type IdentityParts, isBytes, type Provider, sha256Hex } from '@hookseal/protocol';
import { firstText } from '../verify/layout.js';
import { VerifiedWebhook, type Webhook } from '../verify/webhook.js';
import { ReceiverError } from './receiver-error.js';

/** `undefined` and `null` are allowed by the type so that optional fields fit, and are answered 500. */
export type KeyPart = string | number | bigint | null | undefined;
/** What `dedupeKey` and `orderingKey` give: one value, or an array of parts. */
export type KeyValue = KeyPart | readonly (KeyPart | boolean)[];

/** Gives what makes two requests the same event: one value, or an array of parts. */
export type DedupeKey<Payload = unknown> = (webhook: Webhook<Payload>) => KeyValue | Promise<KeyValue>;

/** Gives what a stored event is about. Events about one thing run in the order in which they came. Nothing means no order. */
export type OrderingKey<Payload = unknown> = DedupeKey<Payload>;

// A key that does not match this is hashed, since stores limit a key's length, refuse NUL, or merge lone surrogates.
const STORABLE = /^[\x20-\x7e]{1,200}$/;
/** What a missing or mistaken field becomes as text. */
const NOTHING = /^\s*(|undefined|null|NaN|\[object \w+\])\s*$/;
// Finds those words inside a longer key. `null` and `NaN` count only where a name or a random id would not hold them by
// chance.
const MAYBE_NOTHING =
  /undefined|\[object \w+\]|(?<![a-zA-Z\d]|":)null(?![a-zA-Z\d])(?!(?<=\/null)-)|(?<![\w+/-])NaN(?![\w+/=-])/;

/**
 * The names under which an inbox records a request. It is a repeat if any of them has completed; with none, nothing tells
 * it from a new event. These are a stored format. Each kind has its own prefix, so no two kinds can collide.
 */
export async function identify(webhook: Webhook, scheme: Provider, dedupeKey?: DedupeKey): Promise<string[]> {
  if (dedupeKey) {
    const own = await userIdentity(webhook, dedupeKey);
    // The user's key may equal one of the replay guards. It is listed once, because a request that claimed it twice
    // would block itself.
    return [...(await replayGuards(webhook, scheme)).filter((guard) => guard !== own), own];
  }
  if (scheme.keysOf) return fromKeys(scheme.keysOf(VerifiedWebhook.received(webhook)));
  const { id, timestamp } = webhook;
  if (!id)
    return scheme.idIsOptional && timestamp ? [`at:${timestamp.getTime()}:${await sha256Hex(webhook.body)}`] : [];
  if (scheme.identity === 'signed') return [await storable('id', id)];
  // Anyone can change an unsigned id, so the body's hash is added. Otherwise a replayed body could use up the id of a
  // future event.
  return [await storable(`body:${await sha256Hex(webhook.body)}`, id)];
}

/**
 * A scheme's keys before its last one stop a replay. They apply even when something else, such as `dedupeKey`, names
 * the event.
 */
export function replayGuards(webhook: Webhook, scheme: Provider): Promise<string[]> {
  return fromKeys(scheme.keysOf?.(VerifiedWebhook.received(webhook)).slice(0, -1) ?? []);
}

const fromKeys = (keys: readonly IdentityParts[]) =>
  Promise.all(keys.filter(isWhole).map((key) => fromParts('key', key)));

/** An item with no key of its own is known by its place in the batch that `batchIdentity` names. */
export function identifyItem({ key }: BatchItem, index: number, batchIdentity: string): Promise<string> {
  return key && isWhole(key) ? fromParts('item', key) : fromParts('place', [batchIdentity, String(index)]);
}

/** A name for a request that has no identity, so that it can be stored and its handler can have `tx`. */
export const uniqueIdentity = () => `once:${crypto.randomUUID()}`;

/** The line that a stored event joins, if any. */
export async function lineOf(webhook: Webhook, scheme: Provider, keyOf?: OrderingKey): Promise<string | undefined> {
  let key: unknown;
  try {
    key = keyOf
      ? await keyOf(webhook)
      : firstText(scheme.layout.subject ?? [], () => VerifiedWebhook.received(webhook).payload);
  } catch (cause) {
    throw new ReceiverError('no_identity', '`orderingKey` threw. For an event with no order, return undefined.', {
      cause,
    });
  }
  const parts = [key].flat();
  if (parts.length === 0 || parts.some((part) => part == null || part === '')) return undefined;
  if (parts.every((part) => isExact(part) || typeof part === 'boolean')) return fromParts('key', parts.map(String));
  throw new ReceiverError(
    'no_identity',
    '`orderingKey` must return a string, a safe integer, an array of them, or nothing.',
  );
}

const isWhole = (key: IdentityParts) => !key.includes(undefined);

async function fromParts(kind: string, key: IdentityParts): Promise<string> {
  const parts = await Promise.all(
    key.map((part) => (typeof part === 'string' ? part : sha256Hex(isBytes(part) ? part : JSON.stringify(part)))),
  );
  return parts.length === 1 ? storable(kind, parts[0] as string) : storable(`${kind}s`, JSON.stringify(parts));
}

async function storable(kind: string, key: string): Promise<string> {
  return STORABLE.test(key) ? `${kind}:${key}` : `${kind}#${await sha256Hex(JSON.stringify(key))}`;
}

async function userIdentity(webhook: Webhook, dedupeKey: DedupeKey): Promise<string> {
  let key: unknown;
  try {
    key = await dedupeKey(webhook);
  } catch (cause) {
    throw new ReceiverError('no_identity', '`dedupeKey` threw. It must give a key for every event.', { cause });
  }
  if (Array.isArray(key)) {
    const missing = key.findIndex((part) => typeof part !== 'boolean' && !isExact(part));
    if (missing !== -1) throw noKey(`Part ${missing + 1} of \`dedupeKey\`'s array`);
    if (key.join('').trim() === '') throw noKey("`dedupeKey`'s array");
    return fromParts('key', key.map(String));
  }
  if (!isExact(key) || NOTHING.test(String(key))) throw noKey("`dedupeKey`'s result");
  const text = String(key);
  // The word "undefined" in a key may be real text or a missing field. Adding the id and the body keeps events apart
  // either way.
  return fromParts('key', MAYBE_NOTHING.test(text) ? [text, webhook.id ?? '', webhook.body] : [text]);
}

const isExact = (part: unknown) => typeof part === 'string' || typeof part === 'bigint' || Number.isSafeInteger(part);

function noKey(what: string): ReceiverError {
  return new ReceiverError(
    'no_identity',
    `${what} is missing or empty, or is neither a string nor a safe integer, so distinct events would merge. ` +
      'Check that each field that it reads exists.',
  );
}

import {
  checkKeyList,
  MAX_KEYS,
  requireOption,
  untilSuccess,
  type VerifyingKey,
  WebhookError,
} from '@hookseal/protocol';

/** One entry of `keys`. */
export interface VerifierKey {
  /** Reported as `webhook.keyId`. Use the sender's id for the key, where it sends one. */
  id?: string | undefined;
  /** A secret or a public key, as the provider shows it. */
  secret: string | undefined;
  /** The last moment at which the key verifies: a Date, milliseconds since 1970, or ISO 8601 with a time zone. */
  notAfter?: Date | number | string | undefined;
}

/** A function is called at the first request, and again only if it fails. So a build can run without the value. */
export type Lazy<Value> = Value | (() => Value | Promise<Value>);

/** The two ways to give keys. `undefined` is allowed by the type so that `process.env` fits, and throws. */
export interface KeyOptions {
  /** A secret or a public key as the provider shows it, or several during a rotation. */
  secret?: Lazy<string | readonly (string | undefined)[] | undefined>;
  /** In place of `secret`: keys with ids and expiry, or those that `jwks()` fetches. */
  keys?: Lazy<readonly VerifierKey[] | undefined> | KeySource;
}

/** Public keys that change while the receiver runs. */
export interface KeySource {
  /** Runs `check` with the current keys, and again with newer ones if it finds no match. */
  withKeys<Result>(check: (keys: RingKey[]) => Result | Promise<Result>): Promise<Result>;
}

export const isKeySource = (keys: KeyOptions['keys']): keys is KeySource => 'withKeys' in Object(keys);

/** An imported key, with its id and the last moment at which it verifies. */
export type RingKey<Key = VerifyingKey> = Key & { readonly id: string | undefined; readonly notAfterMs: number };

/** Makes the keys that one secret can stand for, or throws. `label` names the option in errors. */
type Import<Key> = (secret: unknown, label: string) => Key[];

// As milliseconds this is 1973, and as seconds the year 5138, so anything below it was meant as seconds.
const MIN_EPOCH_MS = 1e11;
// Date.parse reads a time with no zone as local, which would differ from one server to the next.
const ZONED_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/i;

/** The keys; or, where they are lazy, the function that loads them. */
export function createKeyring<Key>(
  importSecret: Import<Key>,
  { secret, keys }: KeyOptions,
): RingKey<Key>[] | (() => Promise<RingKey<Key>[]>) {
  requireOption(secret === undefined || keys === undefined, 'Pass either secret or keys, not both.');
  requireOption(!isKeySource(keys), 'jwks() gives keys for the standard scheme only. Remove `scheme`, or `keys`.');
  if (typeof secret !== 'function' && typeof keys !== 'function') return importKeys(importSecret, secret, keys);
  return untilSuccess(async () =>
    importKeys(importSecret, await evaluate('secret', secret), await evaluate('keys', keys)),
  );
}

async function evaluate<Value>(name: string, lazy: Lazy<Value>): Promise<Value> {
  try {
    return typeof lazy === 'function' ? await (lazy as () => Value)() : lazy;
  } catch (cause) {
    const message = `The function given as ${name} threw. It is called again at the next request.`;
    throw new WebhookError('invalid_secret', message, { cause });
  }
}

function importKeys<Key>(
  importSecret: Import<Key>,
  secret: unknown,
  keys: readonly VerifierKey[] | undefined,
): RingKey<Key>[] {
  const load = (text: unknown, label: string, id?: string, notAfterMs = Infinity): RingKey<Key>[] =>
    importSecret(text, label).map((key) => ({ ...key, id, notAfterMs }));

  if (keys !== undefined) {
    checkKeyList(keys, ['id', 'secret', 'notAfter']);
    return keys.flatMap((key, index) =>
      load(key.secret, `keys[${index}].secret`, key.id, expiryMs(key.notAfter, `keys[${index}].notAfter`)),
    );
  }
  if (!Array.isArray(secret)) return load(secret, 'secret');
  if (secret.length === 0) throw new WebhookError('invalid_secret', 'secret is an empty list. Pass at least one.');
  requireOption(secret.length <= MAX_KEYS, `secret lists more than ${MAX_KEYS} secrets. Remove the retired ones.`);
  return Array.from(secret).flatMap((text, index) => load(text, `secret[${index}]`));
}

function expiryMs(notAfter: VerifierKey['notAfter'], label: string): number {
  if (notAfter === undefined) return Infinity;
  const ms = typeof notAfter === 'string' ? parseZonedTime(notAfter.trim()) : notAfter?.valueOf();
  requireOption(
    typeof ms === 'number' && (ms >= MIN_EPOCH_MS || (typeof notAfter !== 'number' && !Number.isNaN(ms))),
    `${label} must be a Date, milliseconds (not seconds) since 1970, or a time such as "2030-01-31T00:00:00Z".`,
  );
  return ms;
}

export function parseZonedTime(text: string): number {
  return ZONED_TIME.test(text) ? Date.parse(text) : Number.NaN;
}

/** The key, unless it is past its `notAfter`. */
export function unexpired<Key>(key: RingKey<Key>, nowMs: number): RingKey<Key> {
  if (nowMs <= key.notAfterMs) return key;
  throw new WebhookError(
    'key_expired',
    `The request was signed with ${key.id ? `the key "${key.id}", which` : 'a key that'} expired at ` +
      `${new Date(key.notAfterMs).toISOString()}. Have the sender use the current key, or extend notAfter.`,
  );
}

import {
  checkOptionNames,
  importVerifyingKeys,
  MAX_KEYS,
  requireOption,
  standard,
  textAt,
  valueAt,
} from '@hookseal/protocol';
import type { KeySource, RingKey } from '../verify/keyring.js';
import { toBase64 } from './base64.js';
import { type FetchOption, fetchOf, unavailable } from './download.js';
import { type KeySet, withKeySet } from './key-set.js';

export type JwksOptions = FetchOption;

/**
 * For the `standard` scheme: the Ed25519 keys that a sender publishes as a JSON Web Key Set. They follow its rotation.
 *
 * @example
 * createVerifier({ keys: jwks('https://api.example.com/.well-known/jwks.json') });
 */
export function jwks(url: string | URL | undefined, options: JwksOptions = {}): KeySource {
  checkOptionNames("jwks()'s second argument", options, ['fetch']);
  const parsed = URL.parse(String(url)) ?? undefined;
  requireOption(
    parsed?.protocol === 'https:' && parsed.username === '' && parsed.password === '',
    "jwks() needs the https:// URL of the sender's key set, with no user or password in it.",
  );
  const set: KeySet<RingKey[]> = {
    fetch: fetchOf(options),
    url: parsed.href,
    kind: 'ed25519',
    read: readKeys,
    // Most senders name no key, so any mismatch may be a new one.
    misses: ['signature_mismatch', 'unknown_key_id', 'keys_unavailable'],
  };
  return {
    withKeys: (check) =>
      withKeySet(set, (keys) => {
        if (keys.length === 0) throw unavailable(`The key set at ${parsed.host} has no Ed25519 public key.`);
        return check(keys);
      }),
  };
}

function readKeys(json: unknown): RingKey[] {
  const keys = valueAt(json, ['keys']);
  if (!Array.isArray(keys)) throw new TypeError('It has no list of keys.');
  return keys.filter(isForVerifying).flatMap(importKey).slice(0, MAX_KEYS);
}

function isForVerifying(jwk: unknown): boolean {
  const { kty, crv, use = 'sig', alg = 'EdDSA', d } = Object(jwk);
  // A key with `d` is ignored: its private half has been published, so anyone could sign with it.
  return kty === 'OKP' && crv === 'Ed25519' && use === 'sig' && ['EdDSA', 'Ed25519'].includes(alg) && d === undefined;
}

function importKey(jwk: unknown): RingKey[] {
  try {
    const keys = importVerifyingKeys(standard, `whpk_${toBase64(textAt(jwk, ['x']) ?? '')}`, 'x');
    return keys.map((key) => ({ ...key, id: textAt(jwk, ['kid']), notAfterMs: Number.POSITIVE_INFINITY }));
  } catch {
    // One damaged key does not hide the others.
    return [];
  }
}

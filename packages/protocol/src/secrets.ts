import type { Hash } from './crypto/backend.js';
import { platform } from './crypto/platform.js';
import { decode, type Encoding, encode, toBytes } from './encoding.js';
import { WebhookError } from './errors.js';
import { ed25519Private, ed25519Public } from './key-pairs.js';
import { checkScheme, checkWireScheme, requireOption } from './options.js';
import { type Algorithm, type HmacKey, isChecked, type KeyMaterial, type Scheme, type WireScheme } from './scheme.js';

const MAX_SECRET_LENGTH = 4096;
// Padding is optional here, unlike in a signature, because selecting a secret with a double click leaves it out.
export const BASE64 = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}(?:==)?|[A-Za-z0-9+/]{3}=?)?$/;

export function invalidSecret(label: string, problem: string): WebhookError {
  return new WebhookError('invalid_secret', `${label} ${problem}`);
}

/** Imports a key whose form has been checked. The platform may still refuse it, as for a point off the curve. */
export function importPairKey<Key>(label: string, load: () => Key): Key {
  try {
    return load();
  } catch {
    throw invalidSecret(label, 'is not a valid key. Copy it again in full.');
  }
}

/** Decodes a secret as people paste it. `label` names the option in errors. */
export function parseSecret(scheme: WireScheme, secret: unknown, label: string): ReturnType<WireScheme['parseSecret']> {
  return scheme.parseSecret(secretText(secret, label), label);
}

/** Trims a pasted secret, and throws if it is plainly a mistake. */
export function secretText(secret: unknown, label: string): string {
  if (typeof secret !== 'string' && secret != null) {
    throw invalidSecret(label, 'must be a string. Pass it as the provider shows it.');
  }
  // trim() also drops a byte order mark.
  const text = secret?.trim() ?? '';
  // An unset variable becomes "undefined" or "null" in a template, and anyone could sign with those.
  if (text === '' || text === 'undefined' || text === 'null') {
    throw invalidSecret(label, 'is empty or missing. If it comes from an environment variable, check that it is set.');
  }
  if (text.length > MAX_SECRET_LENGTH) {
    throw invalidSecret(label, `is longer than ${MAX_SECRET_LENGTH} characters. Pass the secret alone.`);
  }
  if (/^(["']).*\1$/s.test(text)) throw invalidSecret(label, 'is wrapped in quotes. Remove them.');
  return text;
}

/** A Standard Webhooks secret: base64 after `whsec_` (optional), `whsk_` or `whpk_`. */
export function parseStandardSecret(secret: string, label: string): KeyMaterial {
  const [, prefix, text = ''] = /^(?:v1a?,)?(whsec_|whsk_|whpk_)?(.*)$/s.exec(secret) ?? [];
  if (text === '' || !BASE64.test(text)) {
    throw invalidSecret(
      label,
      'is not base64 after whsec_, whsk_ or whpk_. Copy it again in full, or set `scheme` to that of the provider.',
    );
  }
  const bytes = decode(text, 'base64');
  if (prefix === 'whsk_') {
    const key = ed25519Private(bytes);
    if (key) return key;
    throw invalidSecret(label, 'must hold 32 or 64 bytes after whsk_. Copy it again in full.');
  }
  if (prefix === 'whpk_') {
    const key = ed25519Public(bytes);
    if (key) return key;
    throw invalidSecret(label, 'must hold a 32-byte public key after whpk_. Copy it again in full.');
  }
  return { kind: 'hmac', hash: 'sha256', bytes };
}

/** A secret whose key is its own UTF-8 text, prefix and all. */
export function parseTextSecret(secret: string, label: string, hash: Hash = 'sha256'): HmacKey {
  // Used as an HMAC key, a public key would let anyone sign.
  if (/^wh[sp]k_/.test(secret)) {
    throw invalidSecret(label, 'is an Ed25519 key, but this scheme signs with HMAC. Pass the shared secret.');
  }
  // A string with such characters holds decoded bytes. Encoding it as UTF-8 would give a different key.
  if (/\P{ASCII}/u.test(secret) && /(?![\t\r\n])[\p{Cc}\uFFFD]/u.test(secret)) {
    throw invalidSecret(
      label,
      "holds bytes, not text. Pass it as the provider shows it, and set hmacScheme()'s secretEncoding.",
    );
  }
  return { kind: 'hmac', hash, bytes: toBytes(secret) };
}

/** A secret whose key is what its base64 or hex stands for. Base64 may be URL-safe, and may follow `whsec_`. */
export function parseEncodedSecret(secret: string, label: string, encoding: Encoding, hash: Hash): HmacKey {
  const digits = secret.replace(/^whsec_|\s/g, '');
  const text = encoding === 'hex' ? digits.replace(/^0x/i, '') : digits.replaceAll('-', '+').replaceAll('_', '/');
  if (text === '' || /^wh[sp]k_/.test(secret) || !(encoding === 'hex' ? /^([0-9a-f]{2})+$/i : BASE64).test(text)) {
    throw invalidSecret(label, `is not ${encoding}, as this scheme's secrets are. Copy it again in full.`);
  }
  return { kind: 'hmac', hash, bytes: decode(text, encoding) };
}

/**
 * A new random key: a `whsec_` secret for HMAC, or a private key and its public key. The default algorithm is the
 * scheme's first.
 *
 * @example
 * const { secret, publicKey } = await generateKey(standard, 'ed25519');
 */
export async function generateKey(
  scheme: Scheme,
  algorithm?: Algorithm,
): Promise<{ secret: string; publicKey?: string }> {
  checkScheme(scheme);
  const key = crypto.getRandomValues(new Uint8Array(32));
  if (isChecked(scheme) && scheme.formatSecret && (algorithm ?? 'hmac') === 'hmac') {
    return { secret: scheme.formatSecret(key) };
  }
  checkWireScheme(scheme);
  const algorithms = Object.keys(scheme.versions) as Algorithm[];
  const chosen = algorithm ?? algorithms[0];
  requireOption(
    chosen && algorithms.includes(chosen),
    `The ${scheme.name} scheme has no ${chosen} signatures. Use ${algorithms.join(' or ')}.`,
  );
  if (chosen === 'hmac') return { secret: scheme.formatSecret?.(key) ?? `whsec_${encode(key, 'base64')}` };
  requireOption(scheme.formatKeyPair, `The ${scheme.name} scheme cannot write a key pair. Give it formatKeyPair.`);
  return scheme.formatKeyPair(await platform.generatePair(chosen));
}

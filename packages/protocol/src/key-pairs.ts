import { concat, ed25519Pkcs8, ed25519Spki, type KeyPair } from './crypto/backend.js';
import { decode, encode } from './encoding.js';
import type { KeyMaterial } from './scheme.js';

const ED25519_BYTES = 32;
// Every P-256 public key in SPKI form starts with these bytes, and ends with its two coordinates.
const P256_SPKI = /^3059301306072a8648ce3d020106082a8648ce3d03010703420004[0-9a-f]{128}$/;
const P256_PKCS8 = /^30(81)?[0-9a-f]{2}020100301306072a8648ce3d020106082a8648ce3d030107/;

/** An Ed25519 private key from its seed, which may be followed by the public key. */
export function ed25519Private(bytes: Uint8Array): KeyMaterial | undefined {
  if (bytes.length !== ED25519_BYTES && bytes.length !== 2 * ED25519_BYTES) return undefined;
  return { kind: 'private', algorithm: 'ed25519', der: ed25519Pkcs8(bytes.subarray(0, ED25519_BYTES)) };
}

export function ed25519Public(bytes: Uint8Array): KeyMaterial | undefined {
  // A key of zeros, the usual placeholder, is refused. It is a point of small order, for which anyone can make a
  // signature.
  if (bytes.length !== ED25519_BYTES || bytes.every((byte) => byte === 0)) return undefined;
  return { kind: 'public', algorithm: 'ed25519', der: ed25519Spki(bytes) };
}

/** Either half of a P-256 pair, from the base64 of its DER. */
export function p256Key(base64: string): KeyMaterial | undefined {
  const der = decode(base64, 'base64');
  const hex = encode(der, 'hex');
  if (P256_SPKI.test(hex)) return { kind: 'public', algorithm: 'ecdsa', der };
  return P256_PKCS8.test(hex) ? { kind: 'private', algorithm: 'ecdsa', der } : undefined;
}

/** The private key as `whsk_` text, and the bare public key. Both DER forms end with the key's 32 bytes. */
export function ed25519Parts(pair: KeyPair): { secret: string; publicKey: Uint8Array } {
  const publicKey = pair.publicKey.subarray(-ED25519_BYTES);
  // Seed, then public key: the layout that Svix reads.
  const both = concat([pair.privateKey.subarray(-ED25519_BYTES), publicKey]);
  return { secret: `whsk_${encode(both, 'base64')}`, publicKey };
}

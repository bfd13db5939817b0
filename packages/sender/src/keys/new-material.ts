import { createPrivateKey, createPublicKey, generateKeyPairSync, randomBytes } from 'node:crypto';
import { createSigner, isStandardWebhooks, WebhookError, type WireScheme } from '@hookseal/protocol';
import { SenderError } from '../model/errors.js';
import type { KeyAlgorithm } from '../model/key.js';

// Standard Webhooks asks for 24 bytes or more.
const MIN_STANDARD_SECRET_BYTES = 24;
// The other formats set no minimum, but one captured request is enough to search for a short key offline.
const MIN_SECRET_BYTES = 16;

export interface Material {
  algorithm: KeyAlgorithm;
  secret: string;
  publicKey: string | null;
}

/** A new key for a scheme, or the caller's own, checked by making a signer of it. */
export function makeMaterial(
  scheme: WireScheme,
  given: { algorithm?: KeyAlgorithm; secret?: string },
  fallback?: KeyAlgorithm,
): Material {
  try {
    const secret = given.secret?.trim() ?? generateSecret(scheme, given.algorithm ?? fallback);
    createSigner({ scheme, keys: [{ secret }] });
    const [key] = scheme.parseSecret(secret, 'secret');
    const algorithm = key.kind === 'hmac' ? 'hmac' : key.algorithm;
    if (algorithm === 'ecdsa' || algorithm !== (given.algorithm ?? algorithm)) {
      throw new SenderError(
        'invalid_input',
        `The key is for ${algorithm}, not ${given.algorithm ?? 'hmac or ed25519'}.`,
      );
    }
    if (key.kind === 'hmac') checkLength(scheme, key.bytes);
    return { algorithm, secret, publicKey: key.kind === 'hmac' ? null : publicKeyOf(scheme, key.der) };
  } catch (error) {
    if (!(error instanceof WebhookError)) throw error;
    throw new SenderError('invalid_input', error.message.replace('keys[0].', ''));
  }
}

/** The protocol's `generateKey()` is asynchronous, and a SQLite transaction cannot wait for it. */
function generateSecret(scheme: WireScheme, asked: KeyAlgorithm | undefined): string {
  const offered = Object.keys(scheme.versions);
  const algorithm = asked ?? offered[0];
  if (algorithm === 'hmac' && offered.includes(algorithm)) {
    const key = randomBytes(32);
    return scheme.formatSecret?.(key) ?? `whsec_${key.toString('base64')}`;
  }
  if (algorithm === 'ed25519' && offered.includes(algorithm) && scheme.formatKeyPair) {
    const pair = generateKeyPairSync('ed25519', {
      privateKeyEncoding: { format: 'der', type: 'pkcs8' },
      publicKeyEncoding: { format: 'der', type: 'spki' },
    });
    return scheme.formatKeyPair(pair).secret;
  }
  throw new SenderError(
    'invalid_input',
    `The ${scheme.name} scheme has no ${algorithm} signatures that the sender can make. It offers ${offered.join(' or ')}.`,
  );
}

/** Only a new key is checked, so one that is already stored goes on signing. */
function checkLength(scheme: WireScheme, key: Uint8Array): void {
  const [minBytes, measured] = isStandardWebhooks(scheme)
    ? [MIN_STANDARD_SECRET_BYTES, ' once its base64 is decoded']
    : [MIN_SECRET_BYTES, ''];
  if (key.length >= minBytes) return;
  throw new SenderError(
    'invalid_input',
    `secret is too short: the ${scheme.name} scheme needs at least ${minBytes} bytes${measured}. ` +
      'Give a longer one, or leave secret out to have one generated.',
  );
}

function publicKeyOf(scheme: WireScheme, privateKey: Uint8Array): string | null {
  const parsed = createPrivateKey({ key: Buffer.from(privateKey), format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(parsed).export({ format: 'der', type: 'spki' });
  return scheme.formatKeyPair?.({ privateKey, publicKey }).publicKey ?? null;
}

import type { webcrypto } from 'node:crypto';
import { encode } from '../encoding.js';
import { type Backend, concat, type Sign } from './backend.js';

type LazyKey = () => Promise<webcrypto.CryptoKey>;

const HASH_NAMES = { sha1: 'SHA-1', sha256: 'SHA-256', sha512: 'SHA-512' };
const PAIRS = { ed25519: { name: 'Ed25519' }, ecdsa: { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' } };

// The key is imported on first use, so that a failure rejects a call that someone awaits.
function lazily(load: LazyKey): LazyKey {
  let key: ReturnType<LazyKey> | undefined;
  return () => {
    key ??= load();
    return key;
  };
}

function signer(algorithm: { name: string }, load: LazyKey): Sign {
  const key = lazily(load);
  return async (content, encoding) =>
    encode(new Uint8Array(await crypto.subtle.sign(algorithm, await key(), concat(content))), encoding);
}

export const webBackend: Backend = {
  hmac: (hash, key) =>
    signer({ name: 'HMAC' }, () =>
      crypto.subtle.importKey('raw', concat([key]), { name: 'HMAC', hash: HASH_NAMES[hash] }, false, ['sign']),
    ),
  signWith: (algorithm, pkcs8) =>
    signer(PAIRS[algorithm], () =>
      crypto.subtle.importKey('pkcs8', concat([pkcs8]), PAIRS[algorithm], false, ['sign']),
    ),
  checkWith(algorithm, spki) {
    const key = lazily(() => crypto.subtle.importKey('spki', concat([spki]), PAIRS[algorithm], false, ['verify']));
    return async (content, signature) =>
      crypto.subtle.verify(PAIRS[algorithm], await key(), signature, concat(content));
  },
  async generatePair(algorithm) {
    const pair = (await crypto.subtle.generateKey(PAIRS[algorithm], true, [
      'sign',
      'verify',
    ])) as webcrypto.CryptoKeyPair;
    return {
      privateKey: new Uint8Array(await crypto.subtle.exportKey('pkcs8', pair.privateKey)),
      publicKey: new Uint8Array(await crypto.subtle.exportKey('spki', pair.publicKey)),
    };
  },
  sha256Hex: async (data) => encode(new Uint8Array(await crypto.subtle.digest('SHA-256', concat([data]))), 'hex'),
  // WebCrypto has no comparison, and its verify() would hash the body again for every signature in a list.
  equal(left, right) {
    let difference = left.length ^ right.length;
    for (let index = 0; index < left.length; index++) difference |= left.charCodeAt(index) ^ right.charCodeAt(index);
    return difference === 0;
  },
};

import type * as NodeCrypto from 'node:crypto';
import { type Backend, concat, ed25519Pkcs8, ed25519Spki } from './backend.js';

export function nodeBackend(crypto: typeof NodeCrypto): Backend {
  // Workers can have node:buffer without the global.
  const { Buffer } = process.getBuiltinModule('node:buffer');
  return {
    hmac(hash, bytes) {
      const key = crypto.createSecretKey(bytes);
      return (content, encoding) => {
        const mac = crypto.createHmac(hash, key);
        for (const part of content) mac.update(part);
        return mac.digest(encoding);
      };
    },
    ed25519Sign(seed) {
      const key = crypto.createPrivateKey({ key: Buffer.from(ed25519Pkcs8(seed)), format: 'der', type: 'pkcs8' });
      return (content, encoding) => crypto.sign(null, concat(content), key).toString(encoding);
    },
    ed25519Check(publicKey) {
      const key = crypto.createPublicKey({ key: Buffer.from(ed25519Spki(publicKey)), format: 'der', type: 'spki' });
      return (content, signature) => crypto.verify(null, concat(content), key, signature);
    },
    ed25519Generate: () =>
      crypto.generateKeyPairSync('ed25519', {
        privateKeyEncoding: { format: 'der', type: 'pkcs8' },
        publicKeyEncoding: { format: 'der', type: 'spki' },
      }),
    sha256Hex: (data) => crypto.hash('sha256', data, 'hex'),
    equal: (left, right) =>
      left.length === right.length && crypto.timingSafeEqual(Buffer.from(left, 'latin1'), Buffer.from(right, 'latin1')),
  };
}

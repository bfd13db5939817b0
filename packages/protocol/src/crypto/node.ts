import type * as NodeCrypto from 'node:crypto';
import { type Backend, concat } from './backend.js';

const DIGESTS = { ed25519: null, ecdsa: 'sha256' };
const dsaEncoding = 'ieee-p1363';

export function nodeBackend(crypto: typeof NodeCrypto): Backend {
  // Workers can have node:buffer without the global.
  const { Buffer } = process.getBuiltinModule('node:buffer');
  // Two buffers for each length of digest are reused, because allocating them would cost a sixth of a small HMAC.
  const scratch: [Buffer, Buffer][] = [];
  return {
    hmac(hash, bytes) {
      const key = crypto.createSecretKey(bytes);
      return (content, encoding) => {
        const mac = crypto.createHmac(hash, key);
        for (const part of content) mac.update(part);
        return mac.digest(encoding);
      };
    },
    signWith(algorithm, pkcs8) {
      const key = crypto.createPrivateKey({ key: Buffer.from(pkcs8), format: 'der', type: 'pkcs8' });
      const signingKey = algorithm === 'ecdsa' ? ({ key, dsaEncoding } as const) : key;
      return (content, encoding) => crypto.sign(DIGESTS[algorithm], concat(content), signingKey).toString(encoding);
    },
    checkWith(algorithm, spki) {
      const key = crypto.createPublicKey({ key: Buffer.from(spki), format: 'der', type: 'spki' });
      const checkingKey = algorithm === 'ecdsa' ? ({ key, dsaEncoding } as const) : key;
      return (content, signature) => crypto.verify(DIGESTS[algorithm], concat(content), checkingKey, signature);
    },
    generatePair(algorithm) {
      const { privateKey, publicKey } =
        algorithm === 'ecdsa'
          ? crypto.generateKeyPairSync('ec', { namedCurve: 'P-256' })
          : crypto.generateKeyPairSync('ed25519');
      return {
        privateKey: privateKey.export({ format: 'der', type: 'pkcs8' }),
        publicKey: publicKey.export({ format: 'der', type: 'spki' }),
      };
    },
    sha256Hex: (data) => crypto.hash('sha256', data, 'hex'),
    equal(left, right) {
      if (left.length !== right.length) return false;
      const pair = scratch[left.length] ?? [Buffer.alloc(left.length), Buffer.alloc(left.length)];
      scratch[left.length] = pair;
      pair[0].write(left, 'latin1');
      pair[1].write(right, 'latin1');
      return crypto.timingSafeEqual(pair[0], pair[1]);
    },
  };
}

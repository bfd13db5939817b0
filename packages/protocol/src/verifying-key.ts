import type { Awaitable, Content } from './crypto/backend.js';
import { platform } from './crypto/platform.js';
import { decode } from './encoding.js';
import type { Algorithm, WireScheme } from './scheme.js';
import { importPairKey, invalidSecret, parseSecret } from './secrets.js';

/** An imported key that checks signatures. Its bytes are out of reach, so logging it shows nothing. */
export interface VerifyingKey {
  /** The kind of signature that it checks. */
  readonly algorithm: Algorithm;
  /** Whether any of the signatures is this key's. HMAC reads the content once; a public key, once per signature. */
  matches(content: Content, signatures: readonly string[]): Awaitable<boolean>;
  /** An HMAC key's own signature of a text, for a handshake that asks for one. */
  mac?(text: string): Awaitable<string>;
}

/** Imports each key that a secret can stand for. `label` names the option in errors. */
export function importVerifyingKeys(scheme: WireScheme, secret: unknown, label: string): VerifyingKey[] {
  return parseSecret(scheme, secret, label).map((material): VerifyingKey => {
    if (material.kind === 'hmac') {
      const sign = platform.hmac(material.hash, material.bytes);
      return {
        algorithm: 'hmac',
        mac: (text) => sign([text], scheme.encoding),
        matches(content, signatures) {
          const mac = sign(content, scheme.encoding);
          return typeof mac === 'string' ? isAmong(mac, signatures) : mac.then((value) => isAmong(value, signatures));
        },
      };
    }
    if (material.kind === 'private') {
      throw invalidSecret(label, 'is a private key, which only the sender should hold. Pass its public key.');
    }
    const { algorithm, der } = material;
    const check = importPairKey(label, () => platform.checkWith(algorithm, der));
    return {
      algorithm,
      async matches(content, signatures) {
        for (const signature of signatures) if (await check(content, decode(signature, scheme.encoding))) return true;
        return false;
      },
    };
  });
}

function isAmong(mac: string, signatures: readonly string[]): boolean {
  return signatures.some((signature) => platform.equal(mac, signature));
}

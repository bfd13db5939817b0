import { decode, type Encoding, toBytes } from '../encoding.js';

/** A result that is immediate with node:crypto and a promise with WebCrypto. */
export type Awaitable<Value> = Value | Promise<Value>;

/** The signed content in pieces, so that a MAC can run over the body without copying it. Text is UTF-8. */
export type Content = readonly (Uint8Array | string)[];

/** The hash of an HMAC. */
export type Hash = 'sha1' | 'sha256' | 'sha512';
/** `ecdsa` is P-256 with SHA-256, and its signature is r then s. */
export type PairAlgorithm = 'ed25519' | 'ecdsa';
/** As DER: PKCS #8 and SPKI. */
export type KeyPair = { privateKey: Uint8Array; publicKey: Uint8Array };
export type Sign = (content: Content, encoding: Encoding) => Awaitable<string>;
export type Check = (content: Content, signature: Uint8Array<ArrayBuffer>) => Awaitable<boolean>;

/** What the formats need from the platform's cryptography. Keys are imported once, by the outer call. */
export interface Backend {
  hmac(hash: Hash, key: Uint8Array): Sign;
  signWith(algorithm: PairAlgorithm, pkcs8: Uint8Array): Sign;
  checkWith(algorithm: PairAlgorithm, spki: Uint8Array): Check;
  generatePair(algorithm: PairAlgorithm): Awaitable<KeyPair>;
  sha256Hex(data: Uint8Array | string): Awaitable<string>;
  /** Compares two ASCII strings in a time that depends only on their lengths. */
  equal(left: string, right: string): boolean;
}

export function concat(content: Content): Uint8Array<ArrayBuffer> {
  const parts = content.map(toBytes);
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

// Neither platform imports a bare seed, so keys get the fixed DER prefixes of RFC 8410.
export const ed25519Pkcs8 = (seed: Uint8Array) => concat([decode('302e020100300506032b657004220420', 'hex'), seed]);
export const ed25519Spki = (key: Uint8Array) => concat([decode('302a300506032b6570032100', 'hex'), key]);

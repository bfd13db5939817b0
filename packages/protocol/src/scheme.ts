import type { Awaitable, Content, Hash, KeyPair, PairAlgorithm } from './crypto/backend.js';
import type { Encoding } from './encoding.js';
import type { HeaderLookup, Message, UnsignedMessage } from './message.js';
import type { Provider } from './provider.js';

/** How a signature is made. */
export type Algorithm = 'hmac' | PairAlgorithm;

/** A shared secret's bytes, and the hash to use them with. */
export type HmacKey = { kind: 'hmac'; hash: Hash; bytes: Uint8Array };

/** A secret, decoded. */
export type KeyMaterial = HmacKey | { kind: 'private' | 'public'; algorithm: PairAlgorithm; der: Uint8Array };

/** One signature of a request, as canonical text in the scheme's encoding. */
export interface Signature {
  /** How it was made. */
  algorithm: Algorithm;
  /** The signature itself. */
  value: string;
  /** The key's id, where the format sends one. */
  keyId: string | undefined;
}

/** What travels in the headers beside the signatures. `timestamp` is the header's own text, which is what is signed. */
export interface Envelope {
  /** The event's id. */
  id?: string | undefined;
  /** The event's type. */
  type?: string | undefined;
  /** The signed time, as the header writes it. */
  timestamp?: string | undefined;
  /** The body's hash, where the format sends one. */
  bodyHash?: string | undefined;
}

/** What a request says about itself. None of it is trusted until a signature matches. */
export interface Claims extends Envelope {
  /** The signed time, in milliseconds since 1970. */
  timestampMs: number | undefined;
  /** The signatures that the request carries. */
  signatures: readonly Signature[];
}

/**
 * A wire format. It only maps between headers and values: the signer and the verifier do the cryptography, and both
 * take the signed bytes from `content`, so the two directions cannot drift apart.
 */
export interface WireScheme extends Provider {
  /** The algorithms of the format, each with the name of its signature version. */
  readonly versions: Readonly<Partial<Record<Algorithm, string>>>;
  /** How a signature is written. */
  readonly encoding: Encoding;
  /** Whether a request has room for one signature per key. */
  readonly signsWithEveryKey: boolean;
  /** The query parameter in which a sender puts the SHA-256 of a body that is not a form. */
  readonly bodyHashParameter?: string | undefined;
  /** A new key pair as text, for a format with public-key signatures. */
  readonly formatKeyPair?: ((pair: KeyPair) => { secret: string; publicKey: string }) | undefined;
  /** A new HMAC key as text, for a format whose secrets are not like `whsec_…`. */
  readonly formatSecret?: ((key: Uint8Array) => string) | undefined;
  /** The keys that a trimmed secret can stand for. The first signs, and all verify. `label` names it in errors. */
  parseSecret(secret: string, label: string): readonly [KeyMaterial, ...KeyMaterial[]];
  /** Signing: the header values for an event. */
  envelope(message: UnsignedMessage): Envelope | Promise<Envelope>;
  /** Signing: the headers, by lower-case name. */
  write(envelope: Envelope, signatures: readonly [Signature, ...Signature[]]): Record<string, string>;
  /** Verifying: parses the headers, or throws a `WebhookError`. */
  read(header: HeaderLookup, message: Message): Claims;
  /** Both: the signed bytes. */
  content(envelope: Envelope, message: Message): Content;
  /** Verifying: every spelling of `content`, for a provider that signs one of several. */
  spellings?(envelope: Envelope, message: Message): Content[];
}

/** A request for a scheme to check by itself. */
export interface UncheckedRequest extends Message {
  /** The bytes as received. */
  body: Uint8Array;
  /** Reads a header by its lower-case name. */
  header: HeaderLookup;
  /** The names of the request's headers. */
  headerNames(): string[];
  /** The body as JSON or a form, or undefined. It is read as it will be for the handler, before `unwrap`. */
  parse(): unknown;
  /** The verifier's clock, in milliseconds since 1970. */
  nowMs: number;
}

/** What a check has found to be authentic. The id and the type may be left to the scheme's `layout`. */
export interface Proof {
  /** The event's id. */
  id?: string | undefined;
  /** The event's type. */
  type?: string | undefined;
  /** If it is given, it must be inside the verifier's window. */
  timestampMs?: number | undefined;
  /** Reported as `webhook.signatureVersion`. */
  signatureVersion: string;
}

/** A scheme whose proof is more than a signature in a header, so it checks requests with code of its own. */
export interface CheckedScheme extends Provider {
  /** Whether a verifier needs `secret` or `keys`, may have them, or must not. */
  readonly secret: 'required' | 'optional' | 'none';
  /**
   * Prepares the check for one trimmed secret, or throws `invalid_secret`. The check resolves to a proof, or to undefined
   * if the request was not made with this secret. For any other fault it throws a `WebhookError`.
   */
  checkWith(secret: string | undefined, label: string): (request: UncheckedRequest) => Awaitable<Proof | undefined>;
  /** For `generateKey()`: random bytes as a secret, for a scheme that has a shared one. */
  readonly formatSecret?: ((key: Uint8Array) => string) | undefined;
  /** For `signRequest()`: the headers, and the body if the proof is inside it. */
  sign?(
    message: UnsignedMessage,
    secret: string | undefined,
  ): Awaitable<{ headers: Record<string, string>; body?: string }>;
}

/** How one provider's requests are verified and understood. */
export type Scheme = WireScheme | CheckedScheme;

/** Whether a scheme checks requests with its own code, rather than being a `WireScheme`. */
export const isChecked = (scheme: Scheme): scheme is CheckedScheme => 'checkWith' in scheme;

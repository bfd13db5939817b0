import type { Content, Hash, KeyPair, PairAlgorithm } from './crypto/backend.js';
import type { Encoding } from './encoding.js';
import type { Handshake } from './handshake.js';
import type { Path } from './payload-path.js';
import type { TimeUnit } from './timestamp.js';

export type Algorithm = 'hmac' | PairAlgorithm;

/** A secret, decoded. */
export type KeyMaterial =
  | { kind: 'hmac'; hash: Hash; bytes: Uint8Array }
  | { kind: 'private' | 'public'; algorithm: PairAlgorithm; der: Uint8Array };

/** A header's value by lower-case name, with repeats joined by ", " as HTTP joins them. */
export type HeaderLookup = (name: string) => string | undefined;

/** One signature of a request, as canonical text in the scheme's encoding. */
export interface Signature {
  algorithm: Algorithm;
  value: string;
  keyId: string | undefined;
}

/** What travels in the headers beside the signatures. `timestamp` is the header's own text, which is what is signed. */
export interface Envelope {
  id?: string | undefined;
  type?: string | undefined;
  timestamp?: string | undefined;
  bodyHash?: string | undefined;
}

/** What a request says about itself. None of it is trusted until a signature matches. */
export interface Claims extends Envelope {
  timestampMs: number | undefined;
  signatures: readonly Signature[];
}

/** The parts of a request that lie outside its headers. */
export interface Message {
  body: Uint8Array | string;
  url?: string | undefined;
  method?: string | undefined;
}

/** An event to sign. */
export interface UnsignedMessage extends Message {
  id: string;
  type?: string | undefined;
  timestampMs: number;
}

/** Where the payload holds what no header does. Of several paths, the first that has a value counts. */
export interface PayloadLayout {
  readonly id: readonly Path[];
  readonly type: readonly Path[];
  /** Added to the type after a dot, as in `issues.opened`. */
  readonly action?: Path | undefined;
  readonly timestamp?: { readonly path: Path; readonly unit: TimeUnit } | undefined;
  /** The type of a notice that would otherwise pass for an event. */
  noticeType?(payload: unknown): string | undefined;
}

/**
 * A wire format. It only maps between headers and values: the signer and the verifier do the cryptography, and both
 * take the signed bytes from `content`, so the two directions cannot drift apart.
 */
export interface Scheme {
  readonly name: string;
  /** Every header that the format writes or reads, in lower case. */
  readonly headerNames: readonly string[];
  /** Whether the event's id is signed, unsigned but the same on each retry, or absent or unstable. */
  readonly identity: 'signed' | 'unsigned' | 'none';
  /** Set where some requests have no id. An inbox knows such a one by its signed time and its bytes. */
  readonly idIsOptional?: boolean | undefined;
  /** The largest body that the provider sends, where it states one. */
  readonly maxBodyBytes?: number | undefined;
  /** The default for the verifier's `toleranceSeconds`, where the provider states one. */
  readonly toleranceSeconds?: number | undefined;
  /** Whether the request's public URL is signed. */
  readonly needsUrl?: boolean | undefined;
  /** Whether the handshake needs the token that the user gave the provider. */
  readonly needsVerifyToken?: boolean | undefined;
  /** Whether the provider waits for the handler's own answer, so that an event cannot be stored to run later. */
  readonly needsReply?: boolean | undefined;
  /** The status that acknowledges an event, where it is not 200. */
  readonly successStatus?: number | undefined;
  readonly handshake?: Handshake | undefined;
  /** The algorithms of the format, each with the name of its signature version. */
  readonly versions: Readonly<Partial<Record<Algorithm, string>>>;
  readonly encoding: Encoding;
  /** Whether a request has room for one signature per key. */
  readonly signsWithEveryKey: boolean;
  readonly layout: PayloadLayout;
  /** The field of a form that holds the event as JSON. */
  readonly formField?: string | undefined;
  /** The query parameter in which a sender puts the SHA-256 of a body that is not a form. */
  readonly bodyHashParameter?: string | undefined;
  /** A new key pair as text, for a format with public-key signatures. */
  readonly formatKeyPair?: ((pair: KeyPair) => { secret: string; publicKey: string }) | undefined;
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

import type { Actor } from './principal.js';

/** Active and retiring keys sign. */
export type KeyState = 'pending' | 'active' | 'retiring' | 'retired';
export type KeyAlgorithm = 'hmac' | 'ed25519';

/** What is known of a signing key. It never holds the secret. */
export interface SigningKey {
  id: string;
  /** For people, if its maker gave one. */
  name: string | null;
  /** How its `secret` ends. Null for a short secret, and for a key from before these were kept. */
  lastFour: string | null;
  state: KeyState;
  algorithm: KeyAlgorithm;
  publicKey: string | null;
  createdAt: Date;
  /** Who prepared it, or rotated to it, if that is known. */
  createdBy: Actor | null;
  activatedAt: Date | null;
  /** When it stops, or stopped, signing. */
  retiresAt: Date | null;
}

/** A key as it is shown once, when it is made. */
export interface NewKey extends SigningKey {
  /** What the receiver verifies with: the shared secret or, for Ed25519, the public key. */
  secret: string;
}

/** How a new signing key is made. By default it is generated. */
export interface KeyInput {
  /** With `ed25519`, the receiver gets only a public key. */
  algorithm?: 'hmac' | 'ed25519' | undefined;
  /** A secret or `whsk_` private key of your own, for moving receivers over from another sender. */
  secret?: string | undefined;
}

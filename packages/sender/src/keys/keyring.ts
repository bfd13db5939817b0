import { createCipheriv, createDecipheriv, createHmac, hkdfSync, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { SenderError } from '../model/errors.js';
import type { Sealed } from '../store/tables.js';

const HOW = 'must be the base64 of 32 random bytes; make one with `openssl rand -base64 32`';
/** The usual cause is `masterKeys: [process.env.MASTER_KEY]` with the variable unset. */
const MISSING = `is missing. If it comes from an environment variable, set that. It ${HOW}`;

const faultOf = ({ input }: { input?: unknown }) => (input == null || input === '' ? MISSING : HOW);

export const masterKeys = z
  .array(
    z
      .string({ error: faultOf })
      .trim()
      .regex(/^[\w+/-]{43}=?$/, { error: faultOf })
      .transform((key) => Buffer.from(key, 'base64')),
    'must be an array of keys, the one to encrypt with first',
  )
  .min(1, 'needs at least one key')
  .max(16)
  .readonly();

/** The length of an envelope's start that names its master key. */
export const ENVELOPE_PREFIX_LENGTH = 'v1.01234567'.length;

const CIPHER = 'aes-256-gcm';
const TAG = { authTagLength: 16 };
const NONCE_BYTES = 12;

/** A sealed payload starts with a header: an envelope's prefix, and the salt of the key that is derived for it. */
const SALT_BYTES = 16;
const HEADER_BYTES = ENVELOPE_PREFIX_LENGTH + SALT_BYTES;
/** Random nonces are safe for 2^32 uses of a key, which a busy sender's payloads would reach in weeks. */
const PAYLOADS_PER_KEY = 2 ** 24;
const MAX_DERIVED_KEYS = 1000;

/** AES key wrap (RFC 3394), with its standard initial value. It takes no nonce, so one input always gives one result. */
const WRAP = { cipher: 'id-aes256-wrap', iv: Buffer.alloc(8, 0xa6) };

/**
 * Seals secrets for storage as `v1.<master key id>.<nonce>.<ciphertext>.<tag>`. Each is bound to a `context` that
 * names its owner, so a value copied to another row does not open.
 */
export class Keyring {
  readonly #keys: Map<string, Buffer>;
  /** Names the first master key. */
  readonly sealingId: string;
  readonly #sealingKey: Buffer;
  /** The derived keys, by the header of the payloads that they seal. */
  readonly #derived = new Map<string, Buffer>();
  #header = Buffer.alloc(0);
  #payloadsSealed = 0;

  constructor(keys: readonly Buffer[]) {
    this.#keys = new Map(keys.map((key) => [idOf(key), key]));
    this.#sealingKey = keys[0] as Buffer;
    this.sealingId = idOf(this.#sealingKey);
  }

  has(id: string): boolean {
    return this.#keys.has(id);
  }

  seal(plaintext: string, context: string): Sealed {
    const parts = encrypt(this.#sealingKey, Buffer.from(plaintext), context).map((part) => part.toString('base64url'));
    return ['v1', this.sealingId, ...parts].join('.') as unknown as Sealed;
  }

  /** Whether the first master key sealed it. For a payload, its start is enough. */
  isCurrent(sealed: Sealed | Buffer): boolean {
    const text = Buffer.isBuffer(sealed) ? sealed.toString('latin1', 0, ENVELOPE_PREFIX_LENGTH) : String(sealed);
    return text.startsWith(`v1.${this.sealingId}`);
  }

  open(sealed: Sealed, context: string): string {
    const [, id, ...parts] = /^v1\.([0-9a-f]{8})\.([\w-]+)\.([\w-]*)\.([\w-]+)$/.exec(String(sealed)) ?? [];
    if (id === undefined) throw damaged('secret');
    const bytes = parts.map((part) => Buffer.from(part, 'base64url')) as Encrypted;
    return decrypt(this.#masterKey(id, 'secret'), bytes, context, 'secret').toString();
  }

  /** Seals a body or an excerpt as bytes: the header, the nonce, the ciphertext and the tag. It is a stored format. */
  sealPayload(plaintext: Buffer, context: string): Buffer {
    if (this.#payloadsSealed++ % PAYLOADS_PER_KEY === 0) {
      this.#header = Buffer.concat([Buffer.from(`v1.${this.sealingId}`), randomBytes(SALT_BYTES)]);
    }
    return Buffer.concat([this.#header, ...encrypt(this.#payloadKey(this.#header), plaintext, context)]);
  }

  openPayload(sealed: Buffer, context: string): Buffer {
    const [start, end] = [HEADER_BYTES + NONCE_BYTES, sealed.length - TAG.authTagLength];
    if (end < start) throw damaged('payload');
    const parts: Encrypted = [sealed.subarray(HEADER_BYTES, start), sealed.subarray(start, end), sealed.subarray(end)];
    return decrypt(this.#payloadKey(sealed), parts, context, 'payload');
  }

  /** Seals a base64url digest as `v1.<master key id>.<ciphertext>`. Two under one key and context are equal if their digests are. */
  sealDigest(digest: string, context: string): string {
    const cipher = createCipheriv(WRAP.cipher, digestKey(this.#sealingKey, context), WRAP.iv);
    const wrapped = Buffer.concat([cipher.update(digest, 'base64url'), cipher.final()]);
    return `v1.${this.sealingId}.${wrapped.toString('base64url')}`;
  }

  /** The digest, whether or not it was stored sealed. Null if no master key opens it. */
  openDigest(stored: string, context: string): string | null {
    const [, id, wrapped] = stored.split('.');
    if (id === undefined) return stored;
    try {
      const decipher = createDecipheriv(WRAP.cipher, digestKey(this.#masterKey(id, 'payload'), context), WRAP.iv);
      return Buffer.concat([decipher.update(wrapped as string, 'base64url'), decipher.final()]).toString('base64url');
    } catch {
      return null;
    }
  }

  #payloadKey(sealed: Buffer): Buffer {
    const header = sealed.toString('latin1', 0, HEADER_BYTES);
    const known = this.#derived.get(header);
    if (known) return known;
    const id = /^v1\.([0-9a-f]{8})/.exec(header)?.[1];
    if (id === undefined) throw damaged('payload');
    const salt = sealed.subarray(ENVELOPE_PREFIX_LENGTH, HEADER_BYTES);
    const key = Buffer.from(hkdfSync('sha256', this.#masterKey(id, 'payload'), salt, 'hookseal payloads', 32));
    if (this.#derived.size >= MAX_DERIVED_KEYS) this.#derived.clear();
    this.#derived.set(header, key);
    return key;
  }

  #masterKey(id: string, what: Kind): Buffer {
    const key = this.#keys.get(id);
    if (key) return key;
    throw new SenderError(
      'key_unavailable',
      `A stored ${what} was encrypted under master key ${id}, and masterKeys holds only ${[...this.#keys.keys()].join(', ')}. ` +
        'Deliveries that need it wait. Add the missing key to masterKeys.',
    );
  }
}

type Kind = 'secret' | 'payload';
type Encrypted = [nonce: Buffer, ciphertext: Buffer, tag: Buffer];

// In this mode `update()` returns every byte, and `final()` only makes or checks the tag.
function encrypt(key: Buffer, plaintext: Buffer, context: string): Encrypted {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce, TAG).setAAD(Buffer.from(context));
  const ciphertext = cipher.update(plaintext);
  cipher.final();
  return [nonce, ciphertext, cipher.getAuthTag()];
}

function decrypt(key: Buffer, [nonce, ciphertext, tag]: Encrypted, context: string, what: Kind): Buffer {
  try {
    const decipher = createDecipheriv(CIPHER, key, nonce, TAG).setAAD(Buffer.from(context)).setAuthTag(tag);
    const plaintext = decipher.update(ciphertext);
    decipher.final();
    return plaintext;
  } catch {
    throw damaged(what);
  }
}

/** Derives a key for each context, so that sealed digests do not show which events have the same content. */
const digestKey = (master: Buffer, context: string) =>
  Buffer.from(hkdfSync('sha256', master, context, 'hookseal digests', 32));

/** Names a master key without revealing it. */
function idOf(key: Buffer): string {
  return createHmac('sha256', key).update('hookseal master key id').digest('hex').slice(0, 8);
}

function damaged(what: Kind): SenderError {
  return new SenderError(
    'key_unavailable',
    `A stored ${what} is damaged or belongs to another ${what === 'secret' ? 'endpoint' : 'event'}. ` +
      'Deliveries that need it wait. Restore it from a backup.',
  );
}

export const keyContext = (endpointId: string, keyId: string) => `key ${endpointId} ${keyId}`;
export const headersContext = (endpointId: string) => `headers ${endpointId}`;
export const importContext = (scope: string, name: string) => `import ${scope} ${name}`;

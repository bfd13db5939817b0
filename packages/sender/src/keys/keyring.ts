import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import { SenderError } from '../model/errors.js';
import type { Sealed } from '../store/tables.js';

const HOW = 'must be the base64 of 32 random bytes; make one with `openssl rand -base64 32`';

export const masterKeys = z
  .array(
    z
      .string(HOW)
      .trim()
      .regex(/^[\w+/-]{43}=?$/, HOW)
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

/**
 * Seals secrets for storage as `v1.<master key id>.<nonce>.<ciphertext>.<tag>`. Each is bound to a `context` that
 * names its owner, so a value copied to another row does not open.
 */
export class Keyring {
  readonly #keys: Map<string, Buffer>;
  readonly #sealingId: string;
  readonly #sealingKey: Buffer;

  constructor(keys: readonly Buffer[]) {
    this.#keys = new Map(keys.map((key) => [idOf(key), key]));
    this.#sealingKey = keys[0] as Buffer;
    this.#sealingId = idOf(this.#sealingKey);
  }

  seal(plaintext: string, context: string): Sealed {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#sealingKey, nonce, TAG).setAAD(Buffer.from(context));
    const ciphertext = Buffer.concat([cipher.update(plaintext), cipher.final()]);
    const parts = [nonce, ciphertext, cipher.getAuthTag()].map((part) => part.toString('base64url'));
    return ['v1', this.#sealingId, ...parts].join('.') as unknown as Sealed;
  }

  /** Whether the first master key sealed it. */
  isCurrent(sealed: Sealed): boolean {
    return String(sealed).startsWith(`v1.${this.#sealingId}.`);
  }

  open(sealed: Sealed, context: string): string {
    const [, id, ...parts] = /^v1\.([0-9a-f]{8})\.([\w-]+)\.([\w-]*)\.([\w-]+)$/.exec(String(sealed)) ?? [];
    if (id === undefined) throw damaged();
    const key = this.#keys.get(id);
    if (!key) {
      throw new SenderError(
        'key_unavailable',
        `A stored secret was encrypted under master key ${id}, and masterKeys holds only ${[...this.#keys.keys()].join(', ')}. ` +
          'Deliveries that need it wait. Add the missing key to masterKeys.',
      );
    }
    const [nonce, ciphertext, tag] = parts.map((part) => Buffer.from(part, 'base64url')) as [Buffer, Buffer, Buffer];
    try {
      const decipher = createDecipheriv(CIPHER, key, nonce, TAG).setAAD(Buffer.from(context)).setAuthTag(tag);
      return Buffer.concat([decipher.update(ciphertext), decipher.final()]).toString();
    } catch {
      throw damaged();
    }
  }
}

/** Names a master key without revealing it. */
function idOf(key: Buffer): string {
  return createHmac('sha256', key).update('hookseal master key id').digest('hex').slice(0, 8);
}

function damaged(): SenderError {
  return new SenderError(
    'key_unavailable',
    'A stored secret is damaged or belongs to another endpoint. Deliveries that need it wait. Restore it from a backup.',
  );
}

export const keyContext = (endpointId: string, keyId: string) => `key ${endpointId} ${keyId}`;
export const headersContext = (endpointId: string) => `headers ${endpointId}`;

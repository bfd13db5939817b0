import { z } from 'zod';
import { oneOf } from '../model/fields.js';
import { newId } from '../model/ids.js';
import type { NewKey } from '../model/key.js';
import { type KeyRow, toKey } from '../store/records/keys.js';
import { type Keyring, keyContext } from './keyring.js';
import type { Material } from './new-material.js';

export const keyFields = {
  algorithm: oneOf(['hmac', 'ed25519']).optional(),
  /** A secret or `whsk_` private key of your own, for moving receivers over from another sender. */
  secret: z.string().optional(),
};

/** A secret's last four characters are shown only if it is this long. They would give away too much of a shorter one. */
const MIN_LENGTH_FOR_ENDING = 24;

/** A private key never leaves the sender. */
const shownOf = (material: Material) => material.publicKey ?? material.secret;

/** The row of a pending key. */
export function sealKey(
  keyring: Keyring,
  material: Material,
  endpoint: { seq: number; id: string },
  now: number,
): KeyRow {
  const id = newId('key');
  const shown = [...shownOf(material)];
  return {
    id,
    endpoint: endpoint.seq,
    state: 'pending',
    algorithm: material.algorithm,
    secret: keyring.seal(material.secret, keyContext(endpoint.id, id)),
    public_key: material.publicKey,
    last_four: shown.length < MIN_LENGTH_FOR_ENDING ? null : shown.slice(-4).join(''),
    created_at: now,
    activated_at: null,
    retire_at: null,
  };
}

export function showKey(row: KeyRow, material: Material, now: number): NewKey {
  return { ...toKey(row, now), secret: shownOf(material) };
}

import { PRINCIPAL_KINDS } from '@hookseal/sender';
import { z } from 'zod';
import { text, time } from './common.js';

export const actor = z.object({ kind: z.enum(PRINCIPAL_KINDS), id: text.nullable(), label: text.nullable() });

export const signingKey = z
  .object({
    id: text,
    name: text.nullable(),
    lastFour: text
      .nullable()
      .describe('How its secret ends. Null for a short secret, or a key from before that was kept.'),
    state: z.enum(['pending', 'active', 'retiring', 'retired']),
    algorithm: z.enum(['hmac', 'ed25519']),
    publicKey: text.nullable(),
    createdAt: time,
    createdBy: actor.nullable(),
    activatedAt: time.nullable(),
    retiresAt: time.nullable(),
  })
  .meta({ id: 'SigningKey' });

export const newKey = signingKey.extend({ secret: text.describe('Shown only here.') }).meta({ id: 'NewKey' });

import { z } from 'zod';
import { text, time } from './common.js';

export const signingKey = z
  .object({
    id: text,
    state: z.enum(['pending', 'active', 'retiring', 'retired']),
    algorithm: z.enum(['hmac', 'ed25519']),
    publicKey: text.nullable(),
    createdAt: time,
    activatedAt: time.nullable(),
    retiresAt: time.nullable(),
  })
  .meta({ id: 'SigningKey' });

export const newKey = signingKey.extend({ secret: text.describe('Shown only here.') }).meta({ id: 'NewKey' });

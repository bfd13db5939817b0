import { z } from 'zod';

// The sender validates the values that it is given, so the schemas for those check only their shape. Objects are
// strict, because a misspelt `events` or filter would otherwise silently mean "everything".

/** One line of text, which every database can store and every log can show unchanged. */
export const line = (maxLength: number) =>
  z
    .string()
    .trim()
    .max(maxLength)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'must not hold control characters or broken Unicode');

export const name = line(255).min(1);
export const id = line(256).min(1).toLowerCase();

/** A word from a fixed list, in any letter case. */
export const oneOf = <const Word extends string>(words: readonly Word[]) =>
  z.preprocess((word) => (typeof word === 'string' ? word.trim().toLowerCase() : word), z.enum(words));

export const nothing = z.strictObject({});
export const ofTenant = z.strictObject({ tenant: name });
export const ofObject = ofTenant.extend({ id });

export const pageQuery = z.strictObject({
  cursor: z.string().optional().describe('The nextCursor of the page before.'),
  limit: z.coerce.number().int().min(1).max(200).optional().describe('Default 50.'),
});

export const keyFields = {
  algorithm: oneOf(['hmac', 'ed25519']).optional(),
  secret: z
    .string()
    .optional()
    .describe(
      'A secret or whsk_ key of your own, of at least 24 bytes for standard and 16 for other schemes. Default: generated.',
    ),
};

export const sentAt = z.string().meta({ format: 'date-time', description: 'By when the event was sent.' });

export const perSecond = z.number().optional().describe('How fast the deliveries fall due. Default 100.');

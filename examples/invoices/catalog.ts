import { z } from 'zod';

const invoice = z.object({ id: z.int(), totalCents: z.int().positive() });

/** It types `send()`, checks each event, and is what customers choose from in the portal. */
export const catalog = {
  'invoice.created': {
    schema: invoice,
    description: 'An invoice was issued.',
    examples: [{ id: 1, totalCents: 4200 }],
  },
  'invoice.paid': {
    schema: invoice.extend({ paidAt: z.iso.datetime() }),
    description: 'An invoice was paid in full.',
    examples: [{ id: 1, totalCents: 4200, paidAt: '2030-01-31T09:30:00Z' }],
  },
};

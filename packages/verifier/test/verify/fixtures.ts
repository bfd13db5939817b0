import { createSigner, standard } from '@hookseal/protocol';
import { expect } from 'vitest';

export const secret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

/** A request signed just now. */
export async function signed(body, { scheme = standard, keys = [{ secret }], ...message } = {}) {
  const event = { id: 'msg_1', type: 'order.paid', timestampMs: Date.now(), body, ...message };
  return { body, headers: await createSigner({ scheme, keys }).sign(event) };
}

export function refusal(code, text = '') {
  return expect.objectContaining({ name: 'WebhookError', code, message: expect.stringContaining(text) });
}

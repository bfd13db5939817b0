import type { WireScheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Lemon Squeezy. It sends no event id: `data.id` names the resource.
 *
 * @example
 * createVerifier({ scheme: lemonsqueezy, secret });
 */
export const lemonsqueezy: WireScheme = {
  ...hmacScheme({
    name: 'lemonsqueezy',
    content: '{body}',
    signature: { header: 'X-Signature', encoding: 'hex' },
    type: { field: 'meta.event_name', separator: '_' },
    subject: { field: 'data.id' },
    retrySeconds: 155,
    acceptedStatuses: [200],
  }),
  // The body identifies the event, because it holds the resource's whole state and the time of its last change.
  keysOf: ({ body }) => [[body]],
};

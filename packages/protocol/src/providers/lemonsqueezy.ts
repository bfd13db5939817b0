import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Lemon Squeezy. It sends no event id: `data.id` names the resource.
 *
 * @example
 * createVerifier({ scheme: lemonsqueezy, secret });
 */
export const lemonsqueezy = /* @__PURE__ */ hmacScheme({
  name: 'lemonsqueezy',
  content: '{body}',
  signature: { header: 'X-Signature', encoding: 'hex' },
  type: { field: 'meta.event_name' },
});

import { hmacScheme } from './hmac-scheme.js';

/**
 * The format of NENE2's webhook delivery guide. It signs the time and the body, and has no event id.
 *
 * @example
 * createVerifier({ scheme: nene2, secret });
 */
export const nene2 = /* @__PURE__ */ hmacScheme({
  name: 'nene2',
  content: '{timestamp}.{body}',
  signature: { header: 'X-Webhook-Signature', prefix: 'sha256=', encoding: 'hex' },
  timestamp: { header: 'X-Webhook-Timestamp', unit: 'seconds' },
});

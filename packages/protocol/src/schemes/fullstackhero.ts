import { hmacScheme } from './hmac-scheme.js';

/**
 * The format of fullstackhero's webhooks module. It signs the body alone, so it cannot stop a replay.
 *
 * @example
 * createVerifier({ scheme: fullstackhero, secret });
 */
export const fullstackhero = /* @__PURE__ */ hmacScheme({
  name: 'fullstackhero',
  content: '{body}',
  signature: { header: 'X-Webhook-Signature', prefix: 'sha256=', encoding: 'hex' },
  // fullstackhero's own sender makes a new delivery id for every attempt.
  id: { header: 'X-Webhook-Delivery-Id', stable: false },
  type: { header: 'X-Webhook-Event' },
});

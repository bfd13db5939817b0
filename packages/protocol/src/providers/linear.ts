import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Linear. The time is read from the signed body. The type is like `Issue.create`.
 *
 * @example
 * createVerifier({ scheme: linear, secret });
 */
export const linear = /* @__PURE__ */ hmacScheme({
  name: 'linear',
  content: '{body}',
  signature: { header: 'Linear-Signature', encoding: 'hex' },
  timestamp: { field: 'webhookTimestamp', unit: 'milliseconds' },
  // An unsigned id counts only with the body's hash, and a retry needs a new time in its body to be fresh.
  id: { header: 'Linear-Delivery', stable: false },
  type: { field: 'type', action: 'action' },
  toleranceSeconds: 60,
});

import type { WireScheme } from '../scheme.js';
import { HOUR_SECONDS } from '../schemes/delivery-facts.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Linear. The time is read from the signed body. The type is like `Issue.create`.
 *
 * @example
 * createVerifier({ scheme: linear, secret });
 */
export const linear: WireScheme = {
  ...hmacScheme({
    name: 'linear',
    content: '{body}',
    signature: { header: 'Linear-Signature', encoding: 'hex' },
    timestamp: { field: 'webhookTimestamp', unit: 'milliseconds' },
    id: { header: 'Linear-Delivery' },
    type: { field: 'type', action: 'action' },
    subject: { field: 'data.id' },
    toleranceSeconds: 60,
    retrySeconds: 7 * HOUR_SECONDS + 60,
    acceptedStatuses: [200],
  }),
  // The first key stops a replay under another delivery id, which is not signed. The second recognises a retry that has
  // a new time.
  keysOf: ({ body, id, payload }) => [[body], [id, { ...Object(payload), webhookTimestamp: undefined }]],
};

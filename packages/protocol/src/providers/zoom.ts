import { jsonReply } from '../handshake.js';
import { textAt } from '../payload-path.js';
import type { WireScheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Zoom. The secret is the app's secret token. It sends no event id.
 *
 * @example
 * createVerifier({ scheme: zoom, secret });
 */
export const zoom: WireScheme = {
  ...hmacScheme({
    name: 'zoom',
    content: 'v0:{timestamp}:{body}',
    signature: { header: 'X-Zm-Signature', prefix: 'v0=', encoding: 'hex' },
    timestamp: { header: 'X-Zm-Request-Timestamp', unit: 'seconds' },
    type: { field: 'event' },
    subject: { field: 'payload.object.uuid' },
    retrySeconds: 85 * 60,
    acceptedStatuses: [200, 204],
  }),
  // The body identifies the event, because it holds the event's time in milliseconds.
  keysOf: ({ body }) => [[body]],
  handshake: {
    // The challenge is answered only after verification. Otherwise anyone could have the receiver sign any text.
    async signed(payload, mac) {
      if (textAt(payload, ['event']) !== 'endpoint.url_validation') return undefined;
      const plainToken = textAt(payload, ['payload', 'plainToken']) ?? '';
      return jsonReply({ plainToken, encryptedToken: await mac?.(plainToken) });
    },
  },
};

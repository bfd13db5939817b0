import { jsonReply } from '../handshake.js';
import { textAt } from '../payload-path.js';
import type { Scheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Zoom. The secret is the app's secret token. It sends no event id.
 *
 * @example
 * createVerifier({ scheme: zoom, secret });
 */
export const zoom: Scheme = {
  ...hmacScheme({
    name: 'zoom',
    content: 'v0:{timestamp}:{body}',
    signature: { header: 'X-Zm-Signature', prefix: 'v0=', encoding: 'hex' },
    timestamp: { header: 'X-Zm-Request-Timestamp', unit: 'seconds' },
    type: { field: 'event' },
  }),
  handshake: {
    // Answered before verification, this would sign any text for anyone.
    async signed(payload, mac) {
      if (textAt(payload, ['event']) !== 'endpoint.url_validation') return undefined;
      const plainToken = textAt(payload, ['payload', 'plainToken']) ?? '';
      return jsonReply({ plainToken, encryptedToken: await mac?.(plainToken) });
    },
  },
};

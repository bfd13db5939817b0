import type { Scheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

const declared = /* @__PURE__ */ hmacScheme({
  name: 'hubspot',
  content: '{method}{url}{body}{timestamp}',
  signature: { header: 'X-HubSpot-Signature-v3', encoding: 'base64' },
  timestamp: { header: 'X-HubSpot-Request-Timestamp', unit: 'milliseconds' },
});

const SIGNED_DECODED = /%(?:3A|2F|3F|40|21|24|27|28|29|2A|2C|3B)/g;

/**
 * HubSpot's v3 signature. The secret is the app's client secret. A request is a batch, with no id or type.
 *
 * @example
 * createVerifier({ scheme: hubspot, secret });
 */
export const hubspot: Scheme = {
  ...declared,
  versions: { hmac: 'v3' },
  content: (envelope, { body, url, method = 'POST' }) =>
    declared.content(envelope, { body, method, url: url?.replace(SIGNED_DECODED, decodeURIComponent) }),
};

import type { WireScheme } from '../scheme.js';
import { HOUR_SECONDS } from '../schemes/delivery-facts.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

const declared = /* @__PURE__ */ hmacScheme({
  name: 'shopify',
  content: '{body}',
  signature: { header: 'X-Shopify-Hmac-Sha256', encoding: 'base64' },
  // X-Shopify-Event-Id would not do: one change can send events on two topics with the same event id and the same body.
  id: { header: 'X-Shopify-Webhook-Id' },
  type: { header: 'X-Shopify-Topic', separator: '/' },
  subject: { field: 'id' },
  retrySeconds: 4 * HOUR_SECONDS,
});

/** Shopify's newer deliveries have the same headers without the `x-`. */
const newerName = (name: string) => name.slice(2);

/**
 * Shopify. The secret is the app's client secret.
 *
 * @example
 * createVerifier({ scheme: shopify, secret });
 */
export const shopify: WireScheme = {
  ...declared,
  headerNames: [...declared.headerNames, ...declared.headerNames.map(newerName)],
  read: (header, message) => declared.read((name) => header(name) ?? header(newerName(name)), message),
};

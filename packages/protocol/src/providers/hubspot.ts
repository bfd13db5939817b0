import { listAt, textAt } from '../payload-path.js';
import type { BatchItem } from '../provider.js';
import type { WireScheme } from '../scheme.js';
import { DAY_SECONDS } from '../schemes/delivery-facts.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

const declared = /* @__PURE__ */ hmacScheme({
  name: 'hubspot',
  content: '{method}{url}{body}{timestamp}',
  signature: { header: 'X-HubSpot-Signature-v3', encoding: 'base64' },
  timestamp: { header: 'X-HubSpot-Request-Timestamp', unit: 'milliseconds' },
  retrySeconds: DAY_SECONDS,
  signsAfresh: true,
});

const SIGNED_DECODED = /%(?:3A|2F|3F|40|21|24|27|28|29|2A|2C|3B)/g;

function itemsOf(payload: unknown): BatchItem[] | undefined {
  return listAt(payload, [])?.map((item) => ({
    id: textAt(item, ['eventId']),
    type: textAt(item, ['subscriptionType']) ?? textAt(item, ['eventType']),
    payload: item,
    // The key is the whole item, since `eventId` alone is not unique. `attemptNumber` is left out, since it changes on
    // a retry.
    key: [{ ...Object(item), attemptNumber: undefined }],
  }));
}

/**
 * HubSpot's v3 signature. The secret is the app's client secret. A request is a batch, and each item has a type such as
 * `contact.creation`.
 *
 * @example
 * createVerifier({ scheme: hubspot, secret });
 */
export const hubspot: WireScheme = {
  ...declared,
  versions: { hmac: 'v3' },
  typeSeparator: '.',
  layout: { ...declared.layout, typeOf: (payload) => (Array.isArray(payload) ? undefined : 'workflow') },
  itemsOf,
  // A workflow's request is one object, and only a custom action's has an id.
  keysOf: ({ payload }) => [[itemsOf(payload)?.map(({ key }) => key) ?? textAt(payload, ['callbackId'])]],
  content: (envelope, { body, url, method = 'POST' }) =>
    declared.content(envelope, { body, method, url: url?.replace(SIGNED_DECODED, decodeURIComponent) }),
};

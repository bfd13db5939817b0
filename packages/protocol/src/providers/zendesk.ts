import { textAt } from '../payload-path.js';
import type { WireScheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

const declared = /* @__PURE__ */ hmacScheme({
  name: 'zendesk',
  content: '{timestamp}{body}',
  signature: { header: 'X-Zendesk-Webhook-Signature', encoding: 'base64' },
  timestamp: { header: 'X-Zendesk-Webhook-Signature-Timestamp', unit: 'rfc3339' },
  id: { header: 'X-Zendesk-Webhook-Invocation-Id' },
  type: { field: 'type' },
  subject: { field: 'subject' },
  // At most five retries, each of which can take 12 seconds and wait a minute.
  retrySeconds: 360,
});

/**
 * Zendesk. The secret looks like base64, but is used as text. The type is like `zen:event-type:ticket.created`. A
 * trigger sends the body that you wrote, and its type is `trigger` unless that has a `type`.
 *
 * @example
 * createVerifier({ scheme: zendesk, secret });
 */
export const zendesk: WireScheme = {
  ...declared,
  layout: { ...declared.layout, typeOf: (payload) => textAt(payload, ['type']) ?? 'trigger' },
  keysOf({ id, type, body, payload }) {
    // The `id` of a trigger's body is not used, because it is most likely the ticket's id and not the event's.
    const eventId = type?.startsWith('zen:event-type:') ? textAt(payload, ['id']) : undefined;
    return [eventId === undefined ? [id, body] : [type, eventId]];
  },
};

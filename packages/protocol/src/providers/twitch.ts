import { textReply } from '../handshake.js';
import { textAt } from '../payload-path.js';
import type { WireScheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

const declared = /* @__PURE__ */ hmacScheme({
  name: 'twitch',
  content: '{id}{timestamp}{body}',
  signature: { header: 'Twitch-Eventsub-Message-Signature', prefix: 'sha256=', encoding: 'hex' },
  timestamp: { header: 'Twitch-Eventsub-Message-Timestamp', unit: 'rfc3339' },
  id: { header: 'Twitch-Eventsub-Message-Id' },
  type: { field: 'subscription.type' },
  toleranceSeconds: 600,
  // Twitch gives no schedule, but tells receivers to refuse a time that is older than this.
  retrySeconds: 600,
});

/**
 * Twitch EventSub. The type is the subscription's, or `revocation` when Twitch ends one.
 *
 * @example
 * createVerifier({ scheme: twitch, secret });
 */
export const twitch: WireScheme = {
  ...declared,
  // A revocation and a challenge are recognised by the body, since Twitch-Eventsub-Message-Type is not signed.
  layout: { ...declared.layout, typeOf: (payload) => (isRevocation(payload) ? 'revocation' : undefined) },
  handshake: {
    signed(payload) {
      const challenge = textAt(payload, ['challenge']);
      return challenge === undefined ? undefined : textReply(challenge);
    },
  },
};

function isRevocation(payload: unknown): boolean {
  const status = textAt(payload, ['subscription', 'status']) ?? 'enabled';
  return status !== 'enabled' && !['event', 'events', 'challenge'].some((name) => name in Object(payload));
}

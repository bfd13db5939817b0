import { pingHandshake, textReply } from '../handshake.js';
import { textAt } from '../payload-path.js';
import type { WireScheme } from '../scheme.js';
import { DAY_SECONDS } from '../schemes/delivery-facts.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Slack's events, slash commands and interactions. The secret is the app's signing secret.
 *
 * @example
 * createVerifier({ scheme: slack, secret });
 */
export const slack: WireScheme = {
  ...hmacScheme({
    name: 'slack',
    content: 'v0:{timestamp}:{body}',
    signature: { header: 'X-Slack-Signature', prefix: 'v0=', encoding: 'hex' },
    timestamp: { header: 'X-Slack-Request-Timestamp', unit: 'seconds' },
    // A command or an interaction has no event id, but each has its own `trigger_id`.
    id: { field: ['event_id', 'trigger_id'] },
    type: { field: ['event.type', 'type', 'command'], separator: '_' },
    formField: 'payload',
    retrySeconds: DAY_SECONDS,
    signsAfresh: true,
    // Slack accepts any 2xx for an event. For a command or an interaction, anything but 200 shows the user an error.
    acceptedStatuses: [200],
  }),
  // Some requests, such as view_closed and app_rate_limited, have neither id.
  idIsOptional: true,
  handshake: {
    unsigned: pingHandshake(/^(token=[\w-]*&)?ssl_check=1(&token=[\w-]*)?$/),
    signed: (payload) =>
      textAt(payload, ['type']) === 'url_verification' ? textReply(textAt(payload, ['challenge']) ?? '') : undefined,
  },
};

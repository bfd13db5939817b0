import { textReply } from '../handshake.js';
import { textAt } from '../payload-path.js';
import type { WireScheme } from '../scheme.js';
import { HOUR_SECONDS } from '../schemes/delivery-facts.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

/**
 * Intercom. The secret is the app's client secret. The type is the topic, such as `conversation.user.replied`.
 *
 * @example
 * createVerifier({ scheme: intercom, secret });
 */
export const intercom: WireScheme = {
  ...hmacScheme({
    name: 'intercom',
    hash: 'sha1',
    content: '{body}',
    signature: { header: 'X-Hub-Signature', prefix: 'sha1=', encoding: 'hex' },
    id: { field: 'id' },
    type: { field: 'topic' },
    subject: { field: 'data.item.id' },
    // Intercom retries for this long after a 429. It retries any other failure once, after a minute.
    retrySeconds: 2 * HOUR_SECONDS,
  }),
  handshake: {
    unsigned: ({ method }) => (method?.toUpperCase() === 'HEAD' ? textReply('') : undefined),
    signed: (payload) => (textAt(payload, ['topic']) === 'ping' ? textReply('') : undefined),
  },
};

import { isSameSecret } from '../credential.js';
import { WebhookError } from '../errors.js';
import { type Reply, textReply } from '../handshake.js';
import type { Message } from '../message.js';
import { requireOption } from '../options.js';
import type { WireScheme } from '../scheme.js';
import { DAY_SECONDS } from '../schemes/delivery-facts.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';
import { metaItems } from './meta-items.js';

/**
 * Meta's Graph API, Messenger and WhatsApp. The secret is the app secret. A request is a batch, and each item's
 * type is the field that you subscribed to, such as `messages`.
 *
 * @example
 * createVerifier({ scheme: meta, secret });
 */
export const meta: WireScheme = {
  ...hmacScheme({
    name: 'meta',
    content: '{body}',
    signature: { header: 'X-Hub-Signature-256', prefix: 'sha256=', encoding: 'hex' },
    type: { field: 'object', separator: '_' },
    retrySeconds: 7 * DAY_SECONDS,
    acceptedStatuses: [200],
  }),
  itemsOf: metaItems,
  keysOf: ({ body, payload }) => (metaItems(payload)?.every(({ key }) => key) ? [[body]] : []),
  needsVerifyToken: true,
  handshake: { unsigned: confirmSubscription },
};

async function confirmSubscription(
  { method, url = '' }: Message,
  verifyToken: string | undefined,
): Promise<Reply | undefined> {
  if (method?.toUpperCase() !== 'GET') return undefined;
  const query = new URLSearchParams(/\?[^#]*/.exec(url)?.[0]);
  if (query.get('hub.mode') !== 'subscribe') return undefined;
  const expected = verifyToken?.trim();
  requireOption(
    expected,
    "Meta is checking the endpoint. Set `verifyToken` to the token entered in the app's dashboard.",
  );
  const given = query.get('hub.verify_token')?.trim() ?? '';
  if (await isSameSecret(given, expected)) return textReply(query.get('hub.challenge') ?? '');
  throw new WebhookError(
    'verify_token_mismatch',
    "The request's hub.verify_token is not `verifyToken`. Enter the same text here and in the app's dashboard.",
  );
}

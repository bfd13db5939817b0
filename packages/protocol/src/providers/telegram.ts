import { asHeaderText, credentialHeader, presents } from '../credential.js';
import { encode } from '../encoding.js';
import { objectIn } from '../proof-in-body.js';
import type { CheckedScheme } from '../scheme.js';
import { DAY_SECONDS } from '../schemes/delivery-facts.js';
import { invalidSecret } from '../secrets.js';

const TOKEN = 'x-telegram-bot-api-secret-token';
const BOT_TOKEN = /^\d+:[\w-]{30,}$/;

/**
 * A Telegram bot's updates. The secret is the `secret_token` given to `setWebhook`. It is only presented, so it covers
 * nothing in the request. The type is the kind of update, such as `message` or `callback_query`.
 *
 * @example
 * createVerifier({ scheme: telegram, secret: secretToken });
 */
export const telegram: CheckedScheme = {
  name: 'telegram',
  headerNames: [TOKEN],
  // An inbox adds the body's hash, which also keeps apart two bots that reach the same `update_id`.
  identity: 'unsigned',
  coversBody: false,
  retrySeconds: DAY_SECONDS,
  typeSeparator: '_',
  layout: {
    id: [['update_id']],
    type: [],
    subject: [
      ['message', 'chat', 'id'],
      ['edited_message', 'chat', 'id'],
    ],
    typeOf,
  },
  secret: 'required',
  formatSecret: (key) => encode(key, 'hex'),

  checkWith(secret = '', label) {
    if (BOT_TOKEN.test(secret)) {
      throw invalidSecret(label, "is the bot's token. Pass the secret_token that you gave to setWebhook.");
    }
    return async ({ header }) => {
      const given = credentialHeader(header, TOKEN, 'Call setWebhook with a secret_token.');
      return (await presents(given, secret)) ? { signatureVersion: 'token' } : undefined;
    };
  },

  sign(message, secret = '') {
    const headers = { [TOKEN]: asHeaderText(secret) };
    const update = objectIn(message);
    if (!update || message.type === undefined || typeOf(update)) return { headers };
    return { headers, body: JSON.stringify({ ...update, [message.type]: {} }) };
  },
};

/** The type is the name of the one object that an update has beside its id. */
function typeOf(payload: unknown): string | undefined {
  return Object.entries(Object(payload)).find(([, value]) => typeof value === 'object')?.[0];
}

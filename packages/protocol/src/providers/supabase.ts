import { jsonReply } from '../handshake.js';
import { textAt, valueAt } from '../payload-path.js';
import type { WireScheme } from '../scheme.js';
import { standard } from '../schemes/standard.js';

const NAME = ['metadata', 'name'];
/**
 * Older releases of Supabase do not name the hook. It is inferred from the first of these members that the payload has.
 */
const HOOKS = {
  email_data: 'send-email',
  sms: 'send-sms',
  claims: 'customize-access-token',
  factor_id: 'mfa-verification',
  valid: 'password-verification',
};
const ONE_TIME_CODES = [
  ['email_data', 'token_hash'],
  ['email_data', 'token'],
  ['sms', 'otp'],
];

/**
 * Supabase Auth's HTTP hooks: Standard Webhooks, but each retry has a new `webhook-id`, and an answer must be JSON. The
 * type is the hook's name, such as `send-email`.
 *
 * @example
 * createVerifier({ scheme: supabase, secret });
 */
export const supabase: WireScheme = {
  ...standard,
  name: 'supabase',
  versions: { hmac: 'v1' },
  identity: 'none',
  retrySeconds: 5,
  acceptedStatuses: [200, 202, 204],
  // The answer is JSON, because older releases refuse an empty 204.
  acknowledgement: jsonReply({}),
  typeSeparator: '',
  layout: {
    id: [],
    type: [NAME],
    typeOf: (payload) =>
      textAt(payload, NAME) ?? Object.entries(HOOKS).find(([member]) => valueAt(payload, [member]) !== undefined)?.[1],
  },
  keysOf({ id, body, payload }) {
    // In older releases two password attempts have the same body, so a body identifies an event only if it holds a
    // one-time code.
    const hasCode = ONE_TIME_CODES.some((path) => textAt(payload, path));
    return [[textAt(payload, ['metadata', 'uuid']) ?? (hasCode ? body : id)]];
  },
};

import { platform } from '../crypto/platform.js';
import { canonical, encode, toText } from '../encoding.js';
import { WebhookError } from '../errors.js';
import { parseMultipart } from '../form.js';
import { textAt, valueAt } from '../payload-path.js';
import { malformedProof, missingProof, objectIn } from '../proof-in-body.js';
import type { IdentityParts, Provider, Received } from '../provider.js';
import type { CheckedScheme } from '../scheme.js';
import { HOUR_SECONDS } from '../schemes/delivery-facts.js';
import { parseTextSecret } from '../secrets.js';
import { formatTimestamp, timeOf } from '../timestamp.js';

const EVENT = 'event-data';
const TOKEN_BYTES = 25;

const unwrap: NonNullable<Provider['unwrap']> = (parsed, { body, header }) =>
  parsed ?? parseMultipart(body, header('content-type'));

/**
 * Mailgun's webhooks and routes. The secret is the HTTP webhook signing key. The signature covers a time and a token,
 * and not the event, so use an inbox: it lets each token run once.
 *
 * @example
 * createVerifier({ scheme: mailgun, secret: signingKey });
 */
export const mailgun: CheckedScheme = {
  name: 'mailgun',
  headerNames: [],
  identity: 'unsigned',
  coversBody: false,
  retrySeconds: 8 * HOUR_SECONDS,
  acceptedStatuses: [200],
  // A route posts a mail of up to 25 MB, which is larger once it is encoded as a form.
  maxBodyBytes: 32 * 1024 * 1024,
  typeSeparator: '_',
  layout: { id: [[EVENT, 'id']], type: [[EVENT, 'event']], typeOf },
  unwrap,
  keysOf,
  secret: 'required',
  formatSecret: (key) => encode(key, 'hex'),

  checkWith(secret = '', label) {
    const mac = macWith(secret, label);
    return async (request) => {
      const { timestamp, token, signatures } = proofIn(unwrap(request.parse(), request));
      if (!timestamp || !token || signatures.length === 0) throw missingProof('timestamp, token and signature');
      const timestampMs = timeOf(timestamp, 'seconds');
      if (Number.isNaN(timestampMs)) throw malformedProof('timestamp', 'a whole number of seconds since 1970');
      const values = signatures.flatMap((text) => canonical(text, 'hex', 32) ?? []);
      if (values.length === 0) throw malformedProof('signature', '32 bytes in hex');
      const expected = await mac(timestamp + token);
      return values.some((value) => platform.equal(expected, value))
        ? { timestampMs, signatureVersion: 'v1' }
        : undefined;
    };
  },

  async sign(message, secret = '') {
    const json = objectIn(message);
    const text = toText(message.body);
    if (!json && !/^([\w.%+-]+=|$)/.test(text)) {
      throw new WebhookError('invalid_argument', 'body must be a JSON object or a form, to hold the signature.');
    }
    const form = json ? {} : Object.fromEntries(new URLSearchParams(text));
    const timestamp = formatTimestamp(message.timestampMs, 'seconds');
    const token = proofIn(json ?? form).token ?? encode(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)), 'hex');
    const proof = { timestamp, token, signature: await macWith(secret, 'secret')(timestamp + token) };
    if (json) return { headers: {}, body: JSON.stringify({ ...json, signature: proof }) };
    const fields = new URLSearchParams(text);
    for (const [name, value] of Object.entries(proof)) fields.set(name, value);
    return { headers: {}, body: fields.toString() };
  },
};

function macWith(secret: string, label: string) {
  const sign = platform.hmac('sha256', parseTextSecret(secret, label).bytes);
  return (text: string) => sign([text], 'hex');
}

/**
 * Finds the time, the token and the signature. A webhook has them in an object, and a route has them among its fields.
 * A subaccount's webhook also has the signature of its parent account.
 */
function proofIn(payload: unknown) {
  const nested = valueAt(payload, ['signature']);
  const field = (name: string) => textAt(typeof nested === 'object' ? nested : payload, [name]);
  const signatures = ['signature', 'parent-signature'].flatMap((name) => field(name) ?? []);
  return { timestamp: field('timestamp'), token: field('token'), signatures };
}

function typeOf(payload: unknown): string | undefined {
  if (valueAt(payload, [EVENT]) !== undefined) return undefined;
  // Only the oldest webhooks have an `event` field. It is ignored in a mail, whose author could add it, because a
  // mail's headers become fields.
  const isMail = ['body-plain', 'body-mime'].some((name) => valueAt(payload, [name]) !== undefined);
  return (!isMail && textAt(payload, ['event'])) || 'inbound';
}

/** The token is the first key, so that a forged body sent with a used token cannot use up the id of a future event. */
function keysOf({ id, type = '', payload }: Received): IdentityParts[] {
  // The time is part of the key, because Mailgun's ids are unique only within a day.
  const time = String(valueAt(payload, [EVENT, 'timestamp']));
  return [
    ['token', proofIn(payload).token],
    ['event', id, type, time],
  ];
}

import { asHeaderText, credentialHeader, presents } from '../credential.js';
import { encode } from '../encoding.js';
import { headerValue, malformedHeader, optionalHeader } from '../headers.js';
import { textAt } from '../payload-path.js';
import type { CheckedScheme } from '../scheme.js';
import { HOUR_SECONDS } from '../schemes/delivery-facts.js';
import { BASE64 } from '../secrets.js';

const AUTHORIZATION = 'authorization';
const TRACE_ID = 'x-pm-webhook-trace-id';
const TYPE = ['RecordType'];
/** One reader can open a mail or click a link twice within a second, which gives two events with the same body. */
const REPEATABLE = ['Open', 'Click'];

/**
 * Postmark. The secret is the webhook's Basic authentication, as `user:password` or the password alone. It is only
 * presented, so it covers nothing in the request. The type is `RecordType`, or `Inbound` for a received mail.
 *
 * @example
 * createVerifier({ scheme: postmark, secret: `${user}:${password}` });
 */
export const postmark: CheckedScheme = {
  name: 'postmark',
  headerNames: [AUTHORIZATION, TRACE_ID],
  identity: 'unsigned',
  coversBody: false,
  retrySeconds: 10.5 * HOUR_SECONDS,
  resendDays: 45,
  acceptedStatuses: [200],
  // A received mail can have 35 MB of attachments, in base64.
  maxBodyBytes: 50 * 1024 * 1024,
  typeSeparator: '',
  layout: { id: [], type: [TYPE], typeOf: (payload) => textAt(payload, TYPE) ?? 'Inbound' },
  keysOf({ id, type = '', body, payload }) {
    const isDistinct = textAt(payload, ['MessageID']) !== undefined && !REPEATABLE.includes(type);
    return [isDistinct ? [body] : [id, body]];
  },
  secret: 'required',
  formatSecret: (key) => `postmark:${encode(key, 'hex')}`,

  checkWith:
    (secret = '') =>
    async ({ header }) => {
      const credentials = basicCredentials(credentialHeader(header, AUTHORIZATION, ADVICE));
      const password = credentials.slice(credentials.indexOf(':') + 1);
      if (!(await presents(credentials, secret)) && !(await presents(password, secret))) return undefined;
      return { id: optionalHeader(header, TRACE_ID), signatureVersion: 'token' };
    },

  sign({ id }, secret = '') {
    const credentials = asHeaderText(secret.includes(':') ? secret : `postmark:${secret}`);
    return { headers: { [AUTHORIZATION]: `Basic ${btoa(credentials)}`, [TRACE_ID]: headerValue('id', id) } };
  },
};

const ADVICE = 'Give the webhook a user and a password, and check that no proxy drops them.';

function basicCredentials(authorization: string): string {
  const encoded = /^basic +(\S{1,8192})$/i.exec(authorization)?.[1];
  if (encoded && BASE64.test(encoded)) return atob(encoded);
  throw malformedHeader(AUTHORIZATION, '"Basic" and base64');
}

import { toText } from '../encoding.js';
import { WebhookError } from '../errors.js';
import type { Message } from '../message.js';
import type { WireScheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';

const wire = {
  name: 'twilio',
  content: '{url}{body}',
  signature: { header: 'X-Twilio-Signature', encoding: 'base64' },
} as const;
const declared = /* @__PURE__ */ hmacScheme({ ...wire, subject: { field: ['MessageSid', 'CallSid'] }, hash: 'sha1' });
// A shared key may sign with SHA-256 in place of the auth token's SHA-1, and this header then says so.
const withSha256 = /* @__PURE__ */ hmacScheme(wire);
const SETTINGS = 'x-twilio-webhooks-signature-settings';
const TOKEN = 'i-twilio-idempotency-token';
// The fields are limited, because the form is decoded and sorted before the signature is verified. A real form has well
// under 200.
const MAX_FIELDS = 1000;

// URLs are edited as text, because new URL() would rewrite the query. This matches credentials and a fragment.
const NEVER_SIGNED = /^(https?:\/\/)[^/?#]*@|#.*/gi;
const ORIGIN = /^(http(s?):\/\/(?:\[[^\]]*\]|[^/?:]*))(:\d+)?/i;

/**
 * Twilio. It signs the URL and a form's fields, or a URL that holds the body's SHA-256. The secret is the auth token.
 *
 * @example
 * createVerifier({ scheme: twilio, secret });
 */
export const twilio: WireScheme = {
  ...declared,
  bodyHashParameter: 'bodySHA256',
  // Where Twilio waits for TwiML, it reports a 204 as an error.
  acceptedStatuses: [200],
  headerNames: [...declared.headerNames, SETTINGS, TOKEN],
  // Two steps of one call can have the same fields, so only Twilio's idempotency token tells a retry from the next
  // step.
  keysOf: ({ header, body }) => [[header(TOKEN) || undefined, body]],
  parseSecret: (secret, label) => [...declared.parseSecret(secret, label), ...withSha256.parseSecret(secret, label)],
  read(header, message) {
    const signer = /algorithm=\s*HMAC_SHA256/i.test(header(SETTINGS) ?? '') ? withSha256 : declared;
    return { ...signer.read(header, message), bodyHash: bodyHashIn(message.url) };
  },
  content: (envelope, message) =>
    declared.content(envelope, { url: message.url?.replace(NEVER_SIGNED, '$1'), body: signedFields(message) }),
  spellings(envelope, message) {
    const [url, ...fields] = twilio.content(envelope, message);
    return withAndWithoutPort(String(url)).map((spelling) => [spelling, ...fields]);
  },
};

function bodyHashIn(url = ''): string | undefined {
  return /[?&]bodySHA256=([^&]*)/.exec(url.replace(NEVER_SIGNED, '$1'))?.[1]?.toLowerCase();
}

/**
 * If the URL has no body hash, every body is read as a form. So a forged content type cannot keep a body out of the
 * signature.
 */
function signedFields({ url, body }: Message): string {
  if (bodyHashIn(url) !== undefined) return '';
  const form = toText(body);
  if (form.split('&', MAX_FIELDS + 1).length > MAX_FIELDS) {
    throw new WebhookError(
      'invalid_payload',
      `The form has more than ${MAX_FIELDS} fields. Check that the sender is Twilio and that the URL keeps its query.`,
    );
  }
  const fields = new Map<string, Set<string>>();
  for (const [name, value] of new URLSearchParams(form)) {
    fields.set(name, (fields.get(name) ?? new Set<string>()).add(value));
  }
  const names = [...fields.keys()].sort();
  return names.flatMap((name) => [...(fields.get(name) ?? [])].sort().map((value) => name + value)).join('');
}

/** Twilio signs the port for some products and not for others. */
function withAndWithoutPort(url: string): string[] {
  const other = url.replace(ORIGIN, (_, origin, secure, port) => (port ? origin : `${origin}:${secure ? 443 : 80}`));
  return [url, other];
}

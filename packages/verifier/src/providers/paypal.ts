import {
  checkOptionNames,
  DAY_SECONDS,
  type HeaderLookup,
  MAX_LIST_LENGTH,
  malformedHeader,
  parseTimestamp,
  requiredHeader,
  WebhookError,
} from '@hookseal/protocol';
import { fromBase64 } from '../keys/base64.js';
import { type FetchOption, fetchOf } from '../keys/download.js';
import { checkRsaSignature } from '../keys/rsa-signature.js';
import { type BoundScheme, textOption } from './bound-scheme.js';
import { crc32 } from './crc32.js';

export interface PayPalOptions extends FetchOption {
  /** The id that PayPal's dashboard shows for this webhook. */
  webhookId: string | undefined;
}

export const PAYPAL_HEADERS = {
  id: 'paypal-transmission-id',
  time: 'paypal-transmission-time',
  signature: 'paypal-transmission-sig',
  certificate: 'paypal-cert-url',
  algorithm: 'paypal-auth-algo',
};
export const PAYPAL_ALGORITHM = 'SHA256withRSA';
const CERTIFICATE_URL = /^https:\/\/api(-m)?(\.sandbox)?\.paypal\.com\/v1\/notifications\/certs\/[\w-]{1,100}$/;

/**
 * PayPal, live or sandbox. It signs only a CRC-32 of the body, so whoever sees a request can alter that.
 *
 * @example
 * createVerifier({ scheme: paypal({ webhookId: process.env.PAYPAL_WEBHOOK_ID }) });
 */
export function paypal(options: PayPalOptions): BoundScheme<{ webhookId: string }> {
  checkOptionNames("paypal()'s argument", options, ['webhookId', 'fetch']);
  const webhookId = textOption('webhookId', options.webhookId, /^[\w-]{1,100}$/, "the id in PayPal's dashboard");
  const fetch = fetchOf(options);
  return {
    name: 'paypal',
    // It signs only a CRC-32 of the body, and anyone can make another body with the same one.
    coversBody: false,
    boundTo: { webhookId },
    secret: 'none',
    headerNames: Object.values(PAYPAL_HEADERS),
    identity: 'signed',
    // The signature is a key too, so that a completed request cannot run again with another body that has the same CRC.
    keysOf: ({ id, header }) => [['signature', signatureOf(header)], [id]],
    layout: { id: [['id']], type: [['event_type']], subject: [['resource', 'id']] },
    typeSeparator: '.',
    retrySeconds: 3 * DAY_SECONDS,
    // The window is this wide because PayPal does not say that it signs a retry with a new time.
    toleranceSeconds: 4 * DAY_SECONDS,

    checkWith:
      () =>
      async ({ header, body }) => {
        const signature = signatureOf(header);
        const id = requiredHeader(header, PAYPAL_HEADERS.id);
        const time = requiredHeader(header, PAYPAL_HEADERS.time);
        const signedMs = parseTimestamp(time, 'rfc3339', PAYPAL_HEADERS.time);
        const certificateUrl = requiredHeader(header, PAYPAL_HEADERS.certificate);
        if (!CERTIFICATE_URL.test(certificateUrl)) {
          throw malformedHeader(PAYPAL_HEADERS.certificate, "the URL of a certificate on PayPal's own API");
        }
        if (requiredHeader(header, PAYPAL_HEADERS.algorithm) !== PAYPAL_ALGORITHM) {
          const message = `The ${PAYPAL_HEADERS.algorithm} header is not ${PAYPAL_ALGORITHM}, which PayPal signs with.`;
          throw new WebhookError('unsupported_signature_version', message);
        }
        const content = await paypalContent(id, time, webhookId, body);
        const advice = "Check that `webhookId` is this webhook's, and that the body is the exact bytes received.";
        await checkRsaSignature(fetch, { certificateUrl, hash: 'SHA-256', signature, content, signedMs, advice });
        return { timestampMs: signedMs, signatureVersion: PAYPAL_ALGORITHM };
      },
  };
}

export async function paypalContent(id: string, time: string, webhookId: string, body: Uint8Array): Promise<string> {
  return `${id}|${time}|${webhookId}|${await crc32(body)}`;
}

function signatureOf(header: HeaderLookup): Uint8Array {
  const signature = fromBase64(requiredHeader(header, PAYPAL_HEADERS.signature, MAX_LIST_LENGTH));
  if (!signature) throw malformedHeader(PAYPAL_HEADERS.signature, 'base64');
  return signature;
}

import { platform } from '../crypto/platform.js';
import { canonical, encode } from '../encoding.js';
import { textReply } from '../handshake.js';
import { malformedHeader, optionalHeader } from '../headers.js';
import { textAt, valueAt } from '../payload-path.js';
import { malformedProof, missingProof, objectIn } from '../proof-in-body.js';
import type { IdentityParts, Received } from '../provider.js';
import type { CheckedScheme, UncheckedRequest } from '../scheme.js';
import { DAY_SECONDS } from '../schemes/delivery-facts.js';
import { parseEncodedSecret } from '../secrets.js';
import { adyenItems, notificationsIn, signedText } from './adyen-items.js';

const HEADER = 'hmacsignature';
const EXPECTED = '32 bytes in base64';
const TYPE_PATHS = [['type'], ['eventType']];
/** A body that has one of these fields differs from the body of every other event. */
const DISTINCT_PATHS = [['eventId'], ['timestamp'], ['createdAt'], ['eventDate'], ['id'], ['data', 'sequenceNumber']];

/**
 * Adyen. The secret is the HMAC key, in hex. A standard webhook is a batch, and each item's signature covers only its
 * references, amount, `eventCode` and `success`. The newer webhooks sign their whole body, in a header.
 *
 * @example
 * createVerifier({ scheme: adyen, secret: hmacKey });
 */
export const adyen: CheckedScheme = {
  name: 'adyen',
  headerNames: [HEADER],
  identity: 'none',
  coversBody: false,
  retrySeconds: 30 * DAY_SECONDS,
  // Older accounts need this text, and newer ones take any 2xx.
  acknowledgement: textReply('[accepted]'),
  typeSeparator: '_',
  layout: { id: [['eventId']], type: TYPE_PATHS },
  itemsOf: adyenItems,
  keysOf,
  secret: 'required',
  formatSecret: (key) => encode(key, 'hex').toUpperCase(),

  checkWith(secret = '', label) {
    const mac = macWith(secret, label);
    return async (request) => {
      for (const [content, signature] of signaturesIn(request)) {
        if (!platform.equal(await mac(content), signature)) return undefined;
      }
      return { signatureVersion: 'v1' };
    };
  },

  async sign(message, secret = '') {
    const mac = macWith(secret, 'secret');
    const { type, ...batch } = objectIn(message) ?? {};
    const items = notificationsIn(batch);
    if (!items) return { headers: { [HEADER]: await mac(message.body) } as Record<string, string> };
    for (const item of items.map(Object)) {
      item.eventCode ??= type;
      item.additionalData = { ...item.additionalData, hmacSignature: await mac(signedText(item)) };
    }
    return { headers: {}, body: JSON.stringify(batch) };
  },
};

function macWith(secret: string, label: string) {
  const sign = platform.hmac('sha256', parseEncodedSecret(secret, label, 'hex', 'sha256').bytes);
  return (content: string | Uint8Array) => sign([content], 'base64');
}

/** Every signature that must match, with what it covers. There is at least one. */
function* signaturesIn(request: UncheckedRequest): Iterable<[content: string | Uint8Array, signature: string]> {
  const ofBody = optionalHeader(request.header, HEADER);
  if (ofBody !== undefined) {
    if (!canonical(ofBody, 'base64', 32)) throw malformedHeader(HEADER, EXPECTED);
    yield [request.body, ofBody];
    return;
  }
  const payload = request.parse();
  const items = notificationsIn(payload);
  if (!items?.length) throw missingProof(`${HEADER} header, and no notificationItems as JSON`);
  // A type beside the items is not signed. Accepting it would let one captured item vouch for any of Adyen's newer
  // events.
  if (TYPE_PATHS.some((path) => valueAt(payload, path) !== undefined)) {
    throw malformedProof('type', 'absent beside notificationItems');
  }
  for (const item of items) {
    const signature = textAt(item, ['additionalData', 'hmacSignature']);
    if (signature === undefined) throw missingProof('additionalData.hmacSignature in one of its items');
    if (!canonical(signature, 'base64', 32)) throw malformedProof('hmacSignature', EXPECTED);
    yield [signedText(item), signature];
  }
}

function keysOf({ body, payload }: Received): IdentityParts[] {
  const keys = adyenItems(payload)?.map(({ key }) => key);
  if (keys) return keys.includes(undefined) ? [] : [[keys]];
  return DISTINCT_PATHS.some((path) => textAt(payload, path)) ? [[body]] : [];
}

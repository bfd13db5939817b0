import { fromDer, toDer } from '../crypto/ecdsa-der.js';
import { decode, encode } from '../encoding.js';
import { p256Key } from '../key-pairs.js';
import { listAt, textAt } from '../payload-path.js';
import type { BatchItem } from '../provider.js';
import type { WireScheme } from '../scheme.js';
import { declaredScheme, type KeyFormat } from '../schemes/declared-scheme.js';
import { DAY_SECONDS } from '../schemes/delivery-facts.js';
import { BASE64, invalidSecret } from '../secrets.js';

// Matches PEM's BEGIN and END lines, and line breaks, whether real or escaped as in an environment variable.
const PEM_FRAMING = /-----[A-Z ]+-----|\s|\\[rn]/g;

const keys: KeyFormat = {
  algorithm: 'ecdsa',
  spelling: () => ({
    expected: 'a DER signature in base64',
    read(text) {
      const signature = BASE64.test(text) ? fromDer(decode(text, 'base64')) : undefined;
      return signature && encode(signature, 'base64');
    },
    write: (value) => encode(toDer(decode(value, 'base64')), 'base64'),
  }),
  parseSecret(secret, label) {
    const base64 = secret.replace(PEM_FRAMING, '');
    const key = BASE64.test(base64) && p256Key(base64);
    if (key) return [key];
    throw invalidSecret(
      label,
      "must be the Event Webhook's verification key, not an API key. To sign, use generateKey().",
    );
  },
  formatKeyPair: ({ privateKey, publicKey }) => ({
    secret: encode(privateKey, 'base64'),
    publicKey: encode(publicKey, 'base64'),
  }),
};

function itemsOf(payload: unknown): BatchItem[] | undefined {
  return listAt(payload, [])?.map((item) => {
    const [id, type] = [textAt(item, ['sg_event_id']), textAt(item, ['event'])];
    return { id, type, payload: item, key: [type ?? '', id] };
  });
}

/**
 * SendGrid's Event Webhook, signed with ECDSA. A request is a batch, and each item has a type such as `bounce`.
 *
 * @example
 * createVerifier({ scheme: sendgrid, secret: verificationKey });
 */
export const sendgrid: WireScheme = {
  ...declaredScheme(
    {
      name: 'sendgrid',
      content: '{timestamp}{body}',
      signature: { header: 'X-Twilio-Email-Event-Webhook-Signature', encoding: 'base64' },
      timestamp: { header: 'X-Twilio-Email-Event-Webhook-Timestamp', unit: 'seconds' },
      // SendGrid sends a batch once it has passed 768 KB, so a batch can be larger than that.
      maxBodyBytes: 2 * 1024 * 1024,
      retrySeconds: DAY_SECONDS,
    },
    keys,
  ),
  typeSeparator: '_',
  itemsOf,
  keysOf: ({ body }) => [[body]],
};

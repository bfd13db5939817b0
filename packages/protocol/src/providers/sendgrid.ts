import { fromDer, toDer } from '../crypto/ecdsa-der.js';
import { decode, encode } from '../encoding.js';
import { p256Key } from '../key-pairs.js';
import { declaredScheme, type KeyFormat } from '../schemes/declared-scheme.js';
import { BASE64, invalidSecret } from '../secrets.js';

// PEM's own lines, and line breaks whether real or escaped in an environment variable.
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

/**
 * SendGrid's Event Webhook, signed with ECDSA. A request is a batch, with no id or type.
 *
 * @example
 * createVerifier({ scheme: sendgrid, secret: verificationKey });
 */
export const sendgrid = /* @__PURE__ */ declaredScheme(
  {
    name: 'sendgrid',
    content: '{timestamp}{body}',
    signature: { header: 'X-Twilio-Email-Event-Webhook-Signature', encoding: 'base64' },
    timestamp: { header: 'X-Twilio-Email-Event-Webhook-Timestamp', unit: 'seconds' },
    // A batch is sent once it has passed 768 KB, so it can end above that.
    maxBodyBytes: 2 * 1024 * 1024,
  },
  keys,
);

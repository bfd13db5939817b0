import { pingHandshake } from '../handshake.js';
import type { WireScheme } from '../scheme.js';
import { hmacScheme } from '../schemes/hmac-scheme.js';
import { parseTextSecret } from '../secrets.js';

// Matches only the HTML entities that WordPress's wp_specialchars_decode() decodes.
const ENTITY = /&(amp|lt|gt|quot|#0*(?:34|38|39|60|62)|#[xX]0*2[267]);/g;
const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };
// The length of a secret that WooCommerce generates. Such a secret can begin or end with a space, which trimming
// removes.
const GENERATED_LENGTH = 50;

function decodeEntity(_: string, name: string): string {
  return NAMED[name] ?? String.fromCharCode(Number(name.replace(/^#0*/, '0')));
}

/**
 * WooCommerce. Every request runs: it never retries, and two events can share a body and `X-WC-Webhook-Delivery-ID`.
 *
 * @example
 * createVerifier({ scheme: woocommerce, secret });
 */
export const woocommerce: WireScheme = {
  ...hmacScheme({
    name: 'woocommerce',
    content: '{body}',
    signature: { header: 'X-WC-Webhook-Signature', encoding: 'base64' },
    type: { header: 'X-WC-Webhook-Topic' },
    subject: { field: 'id' },
    retrySeconds: 0,
  }),
  handshake: { unsigned: pingHandshake(/^webhook_id=\d+$/) },
  // The key is the stored secret with its entities decoded. A user may have copied it before or after that.
  parseSecret(secret, label) {
    const decoded = secret.replace(ENTITY, decodeEntity);
    const others = decoded === secret ? [] : [secret];
    if (secret.length === GENERATED_LENGTH - 1) others.push(` ${decoded}`, `${decoded} `);
    return [parseTextSecret(decoded, label), ...others.map((text) => parseTextSecret(text, label))];
  },
};

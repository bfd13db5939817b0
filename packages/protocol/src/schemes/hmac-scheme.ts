import type { Scheme } from '../scheme.js';
import { parseTextSecret } from '../secrets.js';
import { declaredScheme, fixedLength } from './declared-scheme.js';
import { DIGEST_BYTES, type HmacSchemeOptions } from './hmac-declaration.js';

/**
 * Describes a format signed with HMAC, keyed with the secret's text. The result both signs and verifies.
 *
 * @example
 * const acme = hmacScheme({
 *   name: 'acme',
 *   content: '{timestamp}.{body}',
 *   signature: { header: 'X-Acme-Signature', prefix: 'sha256=', encoding: 'hex' },
 *   timestamp: { header: 'X-Acme-Timestamp', unit: 'seconds' },
 *   id: { field: 'id' },
 * });
 */
export function hmacScheme(options: HmacSchemeOptions): Scheme {
  const hash = options?.hash ?? 'sha256';
  return declaredScheme(options, {
    algorithm: 'hmac',
    spelling: (encoding) => fixedLength(DIGEST_BYTES[hash], encoding),
    parseSecret: (secret, label) => [parseTextSecret(secret, label, hash)],
  });
}

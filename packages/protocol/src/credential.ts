import { platform } from './crypto/platform.js';
import { toBytes } from './encoding.js';
import { WebhookError } from './errors.js';
import type { HeaderLookup } from './message.js';

/** Compares in constant time. Both are hashed first, so that the time does not show the secret's length. */
export async function isSameSecret(given: string, secret: string): Promise<boolean> {
  return platform.equal(await platform.sha256Hex(given), await platform.sha256Hex(secret));
}

/** Text as a header carries it: one character for each byte of its UTF-8. */
export const asHeaderText = (text: string) => String.fromCharCode(...toBytes(text));

/** Whether a header's text is the secret. Some platforms decode a header's UTF-8, and most do not. */
export async function presents(given: string, secret: string): Promise<boolean> {
  return (await isSameSecret(given, asHeaderText(secret))) || isSameSecret(given, secret);
}

/**
 * Reads a header that holds a secret. A person chose the secret, so unlike a signature it may have characters such as a
 * comma.
 */
export function credentialHeader(header: HeaderLookup, name: string, advice: string): string {
  const value = header(name)?.trim();
  if (value) return value;
  throw new WebhookError('missing_header', `The ${name} header is missing or empty. ${advice}`);
}

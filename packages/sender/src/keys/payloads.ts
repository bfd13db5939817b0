import type { DeliveryKey } from '../store/records/deliveries.js';
import type { Keyring } from './keyring.js';

/** A sealed excerpt is this and then base64. It is part of the stored format. */
const EXCERPT_MARK = '\u0001sealed ';

export const bodyContext = (eventId: string) => `body ${eventId}`;
export const digestContext = (tenant: string, idempotencyKey: string | null) =>
  JSON.stringify([tenant, idempotencyKey]);
const excerptContext = ({ event, endpoint }: DeliveryKey) => `excerpt ${event} ${endpoint}`;

export const isMarked = (excerpt: string) => excerpt.startsWith(EXCERPT_MARK);
export const sealedBytesOf = (excerpt: string) => Buffer.from(excerpt.slice(EXCERPT_MARK.length), 'base64');

export function sealExcerpt(keyring: Keyring, excerpt: string, of: DeliveryKey): string {
  return EXCERPT_MARK + keyring.sealPayload(Buffer.from(excerpt), excerptContext(of)).toString('base64');
}

/** An excerpt as the receiver wrote it, whether or not it was stored sealed. */
export function openExcerpt(keyring: Keyring, stored: string, of: DeliveryKey): string {
  return isMarked(stored) ? keyring.openPayload(sealedBytesOf(stored), excerptContext(of)).toString() : stored;
}

/** A receiver's own text must not pass for a sealed excerpt. */
export const unmarked = (excerpt: string) => (isMarked(excerpt) ? `\uFFFD${excerpt.slice(1)}` : excerpt);

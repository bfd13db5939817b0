import type { Awaitable } from './crypto/backend.js';
import { toText } from './encoding.js';
import type { Message } from './message.js';

/** The HTTP answer that a provider expects to its check of an endpoint. */
export interface Reply {
  /** The HTTP status. */
  status: number;
  /** By lower-case name. */
  headers: Record<string, string>;
  /** Empty if there is none. */
  body: string;
}

/** How a provider checks an endpoint. Each function gives undefined for any other request. */
export interface Handshake {
  /** Runs before verification, so it must match nothing that could be an event. */
  unsigned?(request: Message, verifyToken: string | undefined): Awaitable<Reply | undefined>;
  /** Runs after verification. `mac` is the HMAC of a text under the key that matched, in the scheme's encoding. */
  signed?(payload: unknown, mac: ((text: string) => Awaitable<string>) | undefined): Awaitable<Reply | undefined>;
}

/** A browser must not take an echoed challenge for a page. */
export function textReply(body: string): Reply {
  const headers = { 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' };
  return { status: 200, headers, body };
}

export function jsonReply(value: object): Reply {
  return { status: 200, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

// A larger body cannot be a ping, so a real event is not decoded to find out.
const MAX_PING_BYTES = 256;

/** Answers 200 to an unsigned ping. The pattern spans the whole body, since an event may quote a ping. */
export function pingHandshake(pattern: RegExp): NonNullable<Handshake['unsigned']> {
  return ({ body }) => (body.length <= MAX_PING_BYTES && pattern.test(toText(body)) ? textReply('') : undefined);
}

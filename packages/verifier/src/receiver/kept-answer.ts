import { toBytes } from '@hookseal/protocol';
import type { Answer } from './answer.js';
import { inflate } from './inflate.js';

/** Twilio's limit on TwiML, and far above what Slack and Discord take. */
export const MAX_KEPT_ANSWER_BYTES = 64 * 1024;
const MAX_HEADERS_LENGTH = 4096;
/** These headers apply to one response only, so they are not kept for a duplicate. */
const NOT_KEPT = /^(set-cookie|date|connection|keep-alive|transfer-encoding|content-length)$/;

/** A stored format: the status, the headers, and the body as text or as base64. */
type Kept = [status: number, headers: Record<string, string>, text: string | null, base64?: string];

/** A compressed answer as it was before, since a duplicate may not accept the same encoding. */
export async function uncompressed(answer: Answer): Promise<Answer> {
  const { 'content-encoding': encoding = '', ...headers } = answer.headers;
  const body = await inflate(toBytes(answer.body), encoding, MAX_KEPT_ANSWER_BYTES).catch(() => undefined);
  return body ? { status: answer.status, headers, body } : answer;
}

/** What an inbox keeps of an answer, to give it to a duplicate. Nothing for the usual one, or for one that is too large. */
export function keepAnswer(answer: Answer, accepted: Answer): string | undefined {
  const { status, body } = answer;
  if (answer === accepted || (status === accepted.status && body.length === 0)) return undefined;
  if (body.length > MAX_KEPT_ANSWER_BYTES || toBytes(body).length > MAX_KEPT_ANSWER_BYTES) return undefined;
  const all = Object.entries(answer.headers).filter(([name]) => !NOT_KEPT.test(name));
  const fits = all.join().length <= MAX_HEADERS_LENGTH;
  const headers = Object.fromEntries(fits ? all : all.filter(([name]) => /^content-(type|encoding)$/.test(name)));
  const kept: Kept =
    typeof body === 'string'
      ? [status, headers, body]
      : [status, headers, null, btoa(Array.from(body, (byte) => String.fromCharCode(byte)).join(''))];
  return JSON.stringify(kept);
}

export function keptAnswer(kept: string | undefined, accepted: Answer): Answer {
  if (!kept) return accepted;
  const [status, headers, text, base64 = ''] = JSON.parse(kept) as Kept;
  return { status, headers, body: text ?? Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)) };
}

import { FIXED_HEADERS } from '../model/attempt.js';
import type { Message } from '../model/job.js';
import type { TransformEvent } from '../model/options.js';
import { readJson } from './exact-json.js';
import { failure } from './limits.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** The content type of a message is null for JSON. */
export const isJson = (contentType: string | null) =>
  contentType === null || /^[^;]*[/+]json *(;|$)/i.test(contentType);

/** How a message's envelope begins, if it has one. */
export const envelopeHead = ({ type, createdAt }: Message) =>
  `{"type":"${type}","timestamp":"${new Date(createdAt).toISOString()}",`;

/** A message as a transform sees it. Other deliveries share the message, so nothing here can change it. */
export function eventOf(message: Message, tenant: string): TransformEvent {
  const { id, type, isTest, contentType } = message;
  const timestamp = new Date(message.createdAt).toISOString();
  return {
    id,
    tenant,
    type,
    timestamp,
    test: isTest,
    data: dataOf(message, envelopeHead(message)),
    get body() {
      return Buffer.from(message.body);
    },
    contentType: contentType ?? FIXED_HEADERS['content-type'],
  };
}

/** Extracts an event's data. Only the start of the body tells an envelope from a raw body of JSON. */
function dataOf({ body, contentType }: Message, envelopeStart: string): unknown {
  let text: string | undefined;
  try {
    text = utf8.decode(body);
    if (!isJson(contentType)) return text;
    const value = readJson(text);
    return contentType === null && text.startsWith(envelopeStart) ? (value as { data: unknown }).data : value;
  } catch (error) {
    if (text === undefined || error instanceof SyntaxError) return text;
    throw error instanceof RangeError ? failure('The event is nested too deeply to transform.') : error;
  }
}

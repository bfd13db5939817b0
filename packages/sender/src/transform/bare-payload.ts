import type { Message } from '../model/job.js';
import { NOTICE_PREFIX } from '../model/notice.js';
import { envelopeHead } from './event.js';
import { withBody } from './result.js';

const OPEN_OBJECT = 0x7b;

/** The deliveries of one event share its message, so its body is read once. */
const known = new WeakMap<Message, Message>();

/** The message that an endpoint with no transform gets. With the `svix` scheme, that is the data without its envelope. */
export function untransformed(scheme: string, message: Message): Message {
  // A notification's data does not say what has happened, so it keeps the envelope that does.
  if (scheme !== 'svix' || message.contentType !== null || message.type.startsWith(NOTICE_PREFIX)) return message;
  const bare = known.get(message) ?? withoutEnvelope(message);
  known.set(message, bare);
  return bare;
}

function withoutEnvelope(message: Message): Message {
  const { body, isTest } = message;
  const head = `${envelopeHead(message)}${isTest ? '"test":true,' : ''}"data":`;
  if (body.toString('latin1', 0, head.length) !== head || body.at(-1) !== 0x7d) return message;
  const data = body.subarray(head.length, -1);
  try {
    // Format 1 stored a raw body as it did an envelope, so one may begin like this and go on with other members.
    JSON.parse(data.toString('latin1'));
    if (!isTest) return { ...message, body: data };
    return data[0] === OPEN_OBJECT ? withBody(message, data) : message;
  } catch {
    // This also catches a test event whose data has no room for the test mark. Its envelope has the mark, so it cannot
    // pass for a real event.
    return message;
  }
}

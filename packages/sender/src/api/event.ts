import { createHash } from 'node:crypto';
import { z } from 'zod';
import { FIXED_HEADERS } from '../model/attempt.js';
import { SenderError } from '../model/errors.js';
import { newEventId } from '../model/event-id.js';
import { STORED_AS } from '../model/features.js';
import { channels, DAY_SECONDS, eventType, JSON_IS_CHECKED, mediaType, moment, name } from '../model/fields.js';
import { type Describes, parse } from '../model/parse.js';
import type { NewEvent } from '../store/queue.js';
import { serialise } from './serialise.js';

const MAX_BODY_BYTES = 1024 * 1024;
const MAX_DELAY_MS = 366 * DAY_SECONDS * 1000;

/** An event to send, with its content in one of three forms. */
export type EventOf<Type extends string, Data> = EventFields<Type> & EventContent<Data>;

/** What an event has beside its content. */
export interface EventFields<Type extends string = string> {
  /** Your own name for the customer whose endpoints get the event. */
  tenant: string;
  /** Such as `order.created`. */
  type: Type;
  /** A second event of this tenant with this key is not sent, and gets the first one's id. */
  idempotencyKey?: string;
  /** Events that share it go to each endpoint one at a time, in order. */
  orderingKey?: string;
  /** Up to 10. An endpoint that has channels gets the event only if it has one of these. */
  channels?: readonly string[];
  /** Up to 10 names to find the event by. They have no effect on where it goes. */
  tags?: readonly string[];
  /** Your own id for it. Another event of this tenant with this uid is refused. */
  uid?: string;
  /** Not before this time, which is at most a year ahead: a Date, or text such as `2030-01-31T00:00:00Z`. */
  deliverAt?: Date | string;
}

/** An event's content: a value, its JSON, or a whole body. */
export type EventContent<Data = unknown> =
  | { data: Data; json?: never; body?: never }
  | { /** Serialised `data`, which goes into the envelope as it is. */ json: string; data?: never; body?: never }
  | {
      /** The whole body, sent byte for byte with no envelope. */
      body: Uint8Array | string;
      /** Default: `application/json`. */
      contentType?: string;
      data?: never;
      json?: never;
    };

const event = z.strictObject({
  tenant: name,
  type: eventType,
  idempotencyKey: name.optional(),
  orderingKey: name.optional(),
  channels: channels(10).optional(),
  tags: channels(10).optional(),
  uid: name.optional(),
  deliverAt: moment.optional(),
  data: z.unknown().optional(),
  json: z.string().trim().optional(),
  body: z.union([z.string(), z.instanceof(Uint8Array)], 'must be text or bytes; for an object, use data').optional(),
  contentType: mediaType.optional(),
});

type AnyEvent = EventFields & { data?: unknown; json?: string; body?: Uint8Array | string; contentType?: string };

true satisfies Describes<AnyEvent, typeof event>;

export type CheckedEvent = z.output<typeof event>;

export function readEvent(input: unknown, what: string): CheckedEvent {
  const checked = parse(event, input, 'invalid_input', what);
  const { data, json, body, contentType } = checked;
  const refuse = (why: string) => new SenderError('invalid_input', `${what}: ${why}`);
  if (Number(data !== undefined) + Number(json !== undefined) + Number(body !== undefined) !== 1) {
    throw refuse('give exactly one of data, json and body. For an event with no content, pass data: {}.');
  }
  if (contentType !== undefined && body === undefined) throw refuse('contentType goes with body.');
  if (checked.deliverAt !== undefined && checked.orderingKey !== undefined) {
    throw refuse('give deliverAt or orderingKey, not both: the event would hold back every later one with its key.');
  }
  const text = json ?? body;
  if (typeof text !== 'string') return checked;
  checkSize(text.length, what);
  if (/\p{Cs}/u.test(text)) throw refuse('the text holds half a surrogate pair, which UTF-8 cannot carry.');
  try {
    if (json !== undefined && !Object.hasOwn(input as object, JSON_IS_CHECKED)) JSON.parse(json);
  } catch {
    throw refuse('json is not one valid JSON value.');
  }
  return checked;
}

/** Serialises an event, once. Whatever passes can be stored, so it cannot fail a shared commit. */
export function buildEvent(checked: CheckedEvent, what: string, now: number, isTest = false): NewEvent {
  const { tenant, type, orderingKey = null, idempotencyKey = null, contentType = null } = checked;
  const { deliverAt = now, uid } = checked;
  if (deliverAt > now + MAX_DELAY_MS)
    throw new SenderError('invalid_input', `${what}: deliverAt is over a year ahead.`);
  const channels = checked.channels?.length ? checked.channels : null;
  const tags = checked.tags?.length ? checked.tags : undefined;
  const isRaw = checked.body !== undefined;
  const content = checked.body ?? checked.json ?? serialise(checked.data, what);
  checkSize(content.length, what);
  // Bytes are copied, since the caller may reuse them before the commit.
  const body = Buffer.from(
    checked.body ??
      `{"type":"${type}","timestamp":"${timestampOf(now)}",${isTest ? '"test":true,' : ''}"data":${content}}`,
  );
  checkSize(body.length, what);
  const names = [...(channels ?? []).toSorted(), ...(tags || uid ? [{ tags: tags?.toSorted(), uid }] : [])];
  // The fingerprint leaves out the envelope's timestamp and `deliverAt`, which can differ when a call is repeated.
  const fingerprint =
    idempotencyKey &&
    createHash('sha256')
      .update(JSON.stringify([type, orderingKey, contentType, !isRaw, ...names]))
      .update(content)
      .digest('base64url');
  return {
    id: newEventId(now),
    tenant,
    type,
    body,
    // A null content type marks an envelope, so a raw body always gets a content type.
    contentType: isRaw ? (contentType ?? FIXED_HEADERS['content-type']) : null,
    isTest,
    orderingKey,
    idempotencyKey,
    fingerprint,
    createdAt: now,
    storedAs: STORED_AS.plain,
    channels,
    tags,
    uid,
    deliverAt: deliverAt > now ? deliverAt : null,
  };
}

let latest = { now: Number.NaN, text: '' };

/** Formats a time. The last result is reused, since the events of one call or one millisecond have the same time. */
function timestampOf(now: number): string {
  if (now !== latest.now) latest = { now, text: new Date(now).toISOString() };
  return latest.text;
}

function checkSize(size: number, what: string): void {
  if (size <= MAX_BODY_BYTES) return;
  throw new SenderError(
    'payload_too_large',
    `${what}: the body is over the limit of ${MAX_BODY_BYTES} bytes. Send an id or a link in place of the content.`,
  );
}

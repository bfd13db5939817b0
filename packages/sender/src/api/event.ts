import { z } from 'zod';
import { SenderError } from '../model/errors.js';
import { eventType, name } from '../model/fields.js';
import { newId } from '../model/ids.js';
import { parse } from '../model/parse.js';
import type { NewEvent } from '../store/queue.js';
import { serialise } from './serialise.js';

const MAX_BODY_BYTES = 1024 * 1024;

interface Addressed {
  tenant: string;
  /** Such as `order.created`. */
  type: string;
  /** Events that share it go to each endpoint one at a time, in order. */
  orderingKey?: string;
}

/** An event to send: `data` to serialise, or `json` that is already serialised and goes into the body as it is. */
export type EventInput = Addressed & ({ data: unknown; json?: never } | { json: string; data?: never });

const event = z.strictObject({
  tenant: name,
  type: eventType,
  orderingKey: name.optional(),
  data: z.unknown().optional(),
  json: z.string().optional(),
});

/** Checks an event and serialises it, once. Whatever passes can be stored, so it cannot fail a shared commit. */
export function prepareEvent(input: unknown, what: string, now: number): NewEvent {
  const { tenant, type, orderingKey = null, data, json } = parse(event, input, 'invalid_input', what);
  if ((data === undefined) === (json === undefined)) {
    throw new SenderError('invalid_input', `${what}: give either data or json. For an event with no content, pass {}.`);
  }
  const content = json === undefined ? serialise(data, what) : checkJson(json, what);
  const body = Buffer.from(`{"type":"${type}","timestamp":"${new Date(now).toISOString()}","data":${content}}`);
  checkSize(body.length, what);
  return {
    id: newId('msg'),
    tenant,
    type,
    body,
    orderingKey,
    contentType: null,
    idempotencyKey: null,
    fingerprint: null,
    createdAt: now,
  };
}

function checkSize(size: number, what: string): void {
  if (size <= MAX_BODY_BYTES) return;
  throw new SenderError(
    'payload_too_large',
    `${what}: the body is over the limit of ${MAX_BODY_BYTES} bytes. Send an id or a link in place of the content.`,
  );
}

function checkJson(given: string, what: string): string {
  const json = given.trim();
  checkSize(json.length, what);
  try {
    JSON.parse(json);
  } catch {
    throw new SenderError('invalid_input', `${what}: json is not one valid JSON value.`);
  }
  if (!/\p{Cs}/u.test(json)) return json;
  throw new SenderError('invalid_input', `${what}: json holds half a surrogate pair, which UTF-8 cannot carry.`);
}

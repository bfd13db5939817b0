import { fields, type Internals } from '@hookseal/sender/internal';
import { z } from 'zod';
import { JsonText } from '../core/exchange.js';
import { applicationIn } from './application.js';

type MessageView = Awaited<ReturnType<Internals['history']['message']>>;

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const only = (allowed: string) => ({
  error: (issue: z.core.$ZodRawIssue) =>
    issue.code === 'unrecognized_keys' ? `${issue.keys.join(', ')} is not supported here, only ${allowed}` : undefined,
});

/** A header's name may be in any letter case. */
const rawHeaders = z
  .record(z.string(), z.string())
  .transform((headers) =>
    Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
  )
  .pipe(z.strictObject({ 'content-type': fields.mediaType.optional() }, only('content-type')));

export const messageIn = z.strictObject({
  eventType: fields.eventType,
  payload: z
    .unknown()
    .refine(
      (given): boolean => isObject(given),
      'must be a JSON object. Send anything else as transformationsParams.rawPayload',
    ),
  eventId: fields.name.nullish(),
  channels: fields.channels(10).nullish(),
  tags: fields.channels(10).nullish(),
  deliverAt: fields.moment.nullish(),
  payloadRetentionPeriod: z.int().min(1).nullish(),
  payloadRetentionHours: z.int().min(1).nullish(),
  application: applicationIn.nullish(),
  transformationsParams: z
    .strictObject({ rawPayload: z.string().nullish(), headers: rawHeaders.nullish() }, only('rawPayload and headers'))
    .nullish(),
});

/** A message's answer is built as JSON text, so no schema describes its fields. */
export const written = z.instanceof(JsonText);

/** The JSON of `object` with one more member, whose value is already JSON text. */
export const withMember = (object: object, name: string, json: string) =>
  `${JSON.stringify(object).slice(0, -1)},"${name}":${json}}`;

/** Svix's typed clients accept only an object as a payload, so any other body is shown as `{ "raw": text }`. */
export function asPayload(text: string): string {
  try {
    if (isObject(JSON.parse(text))) return text;
  } catch {}
  return JSON.stringify({ raw: text });
}

type Shown = Pick<MessageView, 'id' | 'type' | 'uid' | 'createdAt' | 'deliverAt'> &
  Record<'channels' | 'tags', readonly string[]>;

/** Writes a message as Svix's JSON. `payload` is already JSON text, and is inserted unchanged. */
export function writeMessage(
  { id, type, uid, channels, tags, createdAt, deliverAt }: Shown,
  payload: string,
  more?: object,
) {
  const [someChannels, someTags] = [channels, tags].map((names) => (names.length > 0 ? names : null));
  const known = {
    id,
    eventType: type,
    eventId: uid,
    channels: someChannels,
    tags: someTags,
    timestamp: createdAt,
    deliverAt,
  };
  return withMember(more ? { ...known, ...more } : known, 'payload', payload);
}

export function toSvixMessage(message: MessageView, withContent: boolean, more?: object): string {
  if (!withContent) return writeMessage(message, '{}', more);
  const { payload } = message;
  return writeMessage(message, payload ? asPayload(Buffer.from(payload).toString()) : '{"expired":true}', more);
}

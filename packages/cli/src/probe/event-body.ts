import { isUtf8 } from 'node:buffer';
import { randomBytes, randomInt, randomUUID } from 'node:crypto';
import { formatTimestamp, type Provider, type WireScheme } from '@hookseal/protocol';
import { editJson, isJson, oddJson, setAt, valueAt } from './json-text.js';
import type { ProbeSettings } from './options.js';

export const PROBE_TYPE = 'hookseal.probe';
const CONTENT_TYPES = {
  json: 'application/json',
  form: 'application/x-www-form-urlencoded',
  opaque: 'application/octet-stream',
};
const BATCHING_SCHEMES = ['sendgrid', 'hubspot'];

export interface Body {
  kind: keyof typeof CONTENT_TYPES;
  bytes: Buffer;
}

const withText = ({ kind }: Pick<Body, 'kind'>, text: string): Body => ({ kind, bytes: Buffer.from(text) });

export const contentTypeOf = (body: Body): string => CONTENT_TYPES[body.kind];

/** A new event: the user's body or our own, with a new id where the payload holds one. */
export function freshBody({ body: given, scheme, headers }: ProbeSettings, note = 'A contract test'): Body {
  const body = given === undefined ? ownBody(scheme, note) : classify(Buffer.from(given), headers['content-type']);
  const paths = scheme.layout.id;
  return editPayload(scheme, body, (payload) => {
    const present = paths.filter((path) => valueAt(payload, path) !== undefined);
    const chosen = present.length > 0 || (given && scheme.idIsOptional) ? present : paths.slice(0, 1);
    for (const path of chosen) setAt(payload, path, idLike(valueAt(payload, path)));
  });
}

/** Writes the time where the payload holds it. Text is written as it is. */
export function withTime(scheme: Provider, body: Body, time: number | string): Body {
  const { timestamp } = scheme.layout;
  if (timestamp === undefined) return body;
  const text = typeof time === 'string' ? time : formatTimestamp(time, timestamp.unit);
  return editPayload(scheme, body, (payload) => {
    const isText = typeof valueAt(payload, timestamp.path) === 'string' || !/^\d+$/.test(text);
    setAt(payload, timestamp.path, isText ? text : Number(text));
  });
}

/** Whether the user's body needs padding to be a new event each time, because no id tells its copies apart. */
export function needsPadding(settings: ProbeSettings): boolean {
  const { identity, idIsOptional, layout } = settings.scheme;
  // A time in the payload does not tell them apart, since two checks can be signed in one millisecond.
  const isKnownByBody = identity === 'none' || idIsOptional === true || layout.timestamp !== undefined;
  return isKnownByBody && freshBody(settings).bytes.equals(freshBody(settings).bytes);
}

/** Gives different bytes with the same meaning, for a receiver that identifies an event by its body's hash. */
export function withUniquePadding(body: Body): Body {
  if (body.kind === 'opaque') return body;
  if (body.kind === 'form') return withText(body, `${body.bytes}&hookseal_probe=${randomUUID()}`);
  return withText(body, body.bytes + Array.from(randomBytes(48), (byte) => (byte & 1 ? ' ' : '\t')).join(''));
}

export function withOddBytes(body: Body): Body {
  const text = body.bytes.toString();
  if (body.kind === 'json') return withText(body, oddJson(text));
  const escaped = (letter: string) => `%${letter.charCodeAt(0).toString(16)}`;
  return withText(body, text.replaceAll('+', '%20').replace(/(?<=^|[&=])[a-z]/gi, escaped));
}

/** A body that means something else, and still parses. */
export function tampered(body: Body): Body {
  if (body.kind !== 'json') return { ...body, bytes: Buffer.concat([body.bytes, Buffer.from('&tampered=1')]) };
  const add = (payload: object) => {
    if (Array.isArray(payload)) payload.push(payload[0] ?? {});
    else setAt(payload, ['tampered'], randomInt(2 ** 31));
  };
  return withText(body, editJson(body.bytes.toString(), add));
}

function ownBody(scheme: WireScheme, note: string): Body {
  // A provider that moves a JSON body's hash to the URL sends forms by default.
  if (scheme.bodyHashParameter) {
    return withText({ kind: 'form' }, String(new URLSearchParams({ type: PROBE_TYPE, id: randomUUID(), note })));
  }
  const event = { type: PROBE_TYPE, timestamp: new Date().toISOString(), data: { id: randomUUID(), note } };
  setAt(event, scheme.layout.type[0] ?? [], PROBE_TYPE);
  return withText({ kind: 'json' }, JSON.stringify(BATCHING_SCHEMES.includes(scheme.name) ? [event] : event));
}

export function classify(bytes: Buffer, contentType = ''): Body {
  if (!isUtf8(bytes)) return { kind: 'opaque', bytes };
  // trim() also drops a byte order mark.
  const text = bytes.toString().trim();
  if (isJson(text)) return withText({ kind: 'json' }, text);
  const isForm = contentType ? contentType.toLowerCase().startsWith(CONTENT_TYPES.form) : /^[\w.%+-]+=/.test(text);
  return isForm ? withText({ kind: 'form' }, text) : { kind: 'opaque', bytes };
}

export function editPayload({ formField }: Provider, body: Body, edit: (payload: object) => void): Body {
  if (body.kind === 'opaque') return body;
  const text = body.bytes.toString();
  if (body.kind === 'json') return withText(body, editJson(text, edit));
  const form = new URLSearchParams(text);
  const wrapped = formField && form.get(formField);
  if (formField && wrapped && isJson(wrapped)) {
    form.set(formField, editJson(wrapped, edit));
  } else {
    const fields = Object.fromEntries(form);
    const before = { ...fields };
    edit(fields);
    for (const [name, value] of Object.entries(fields)) if (value !== before[name]) form.set(name, value);
  }
  return withText(body, String(form));
}

/** A new id in the shape of the old, so that it still fits the receiver's schema. */
export function idLike(old: unknown): string | number {
  if (typeof old === 'number') return randomInt(2 ** 30, old < 2 ** 31 ? 2 ** 31 : 2 ** 47);
  if (typeof old !== 'string') return `evt_${randomBytes(12).toString('hex')}`;
  if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(old)) return randomUUID();
  // The id's last twelve characters become random digits, which suit any alphabet and keep runs apart. A shorter id
  // grows to hold them.
  const [, head = ''] = /^(.*?)[a-z\d]{0,12}$/is.exec(old) ?? [];
  return `${head}${randomInt(10 ** 11, 10 ** 12)}`;
}

import { type HeaderLookup, isBytes, type Message, WebhookError } from '@hookseal/protocol';

/** One header in a record. A repeated header is an array. */
export type HeaderValue = string | readonly string[] | undefined;

/** Web `Headers`, a record such as Node's `req.headers`, or `[name, value]` pairs. Names may be in any letter case. */
export type HeaderSource =
  | { get(name: string): string | null | undefined }
  | Readonly<Record<string, HeaderValue>>
  | readonly (readonly [name: string, value: string])[];

/** A request to verify. */
export interface WebhookRequest {
  /** The bytes as received. A string stands for its UTF-8 bytes. */
  body: Uint8Array | ArrayBuffer | string;
  /** The request's headers. */
  headers: HeaderSource;
  /** The public URL, for a scheme that signs it. */
  url?: string | undefined;
  /** The HTTP method, for a scheme that signs it or has a handshake. */
  method?: string | undefined;
}

export function messageOf(request: WebhookRequest): Message {
  return { body: rawBody(request?.body), url: request.url?.toString(), method: request.method?.toString() };
}

function rawBody(body: unknown): Uint8Array | string {
  if (typeof body === 'string' || isBytes(body)) return body;
  if (Object.prototype.toString.call(body) === '[object ArrayBuffer]') return new Uint8Array(body as ArrayBuffer);
  if (body == null || isUnread(body)) {
    throw new WebhookError(
      'invalid_argument',
      'body must be a Uint8Array or a string. Read the whole request first, as with `await request.arrayBuffer()`.',
    );
  }
  throw new WebhookError(
    'body_already_parsed',
    'The request body was parsed before verification, so the signed bytes are gone. Pass the raw body instead.',
  );
}

function isUnread(body: object): boolean {
  return body instanceof Promise || body instanceof Blob || Symbol.asyncIterator in Object(body);
}

/** In lower case. */
export function headerNames(source: HeaderSource): string[] {
  const names = Symbol.iterator in source ? Array.from(source, ([name]) => name) : Object.keys(source);
  return [...new Set(names.map((name) => name.toLowerCase()))];
}

export function headerLookup(source: HeaderSource): HeaderLookup {
  if (source instanceof Map) return headerLookup([...source]);
  if (Array.isArray(source) && source.every((pair) => Array.isArray(pair) && typeof pair[0] === 'string')) {
    return lookupIn(
      source.map((pair) => pair[0]),
      (_, index) => source[index][1],
    );
  }
  if (typeof source !== 'object' || source === null || Array.isArray(source)) {
    throw new WebhookError('invalid_argument', 'headers must be a Headers object, a record or [name, value] pairs.');
  }
  if ('get' in source && typeof source.get === 'function') {
    const headers = source as Pick<Headers, 'get'>;
    return (name) => headers.get(name) ?? undefined;
  }
  return lookupIn(Object.keys(source), (key) => (source as Record<string, HeaderValue>)[key]);
}

// A scan with a length test is cheaper than a lower-cased copy, and it also finds a name repeated in another case.
function lookupIn(keys: readonly string[], valueOfKey: (key: string, index: number) => HeaderValue): HeaderLookup {
  return (name) => {
    let found: string | undefined;
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index] as string;
      if (key.length !== name.length || (key !== name && key.toLowerCase() !== name)) continue;
      const value = valueOfKey(key, index);
      if (value == null) continue;
      const text = Array.isArray(value) ? value.join(', ') : String(value);
      found = found === undefined ? text : `${found}, ${text}`;
    }
    return found;
  };
}

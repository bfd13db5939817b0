import { collectFields, parseExactly } from '@hookseal/protocol';

/** Stands for a body that is declared as JSON and is not. */
export const INVALID_JSON = Symbol('invalid JSON');

const JSON_TYPE = /^\s*application\/([\w.-]+\+)?json\s*(;|$)/i;
const FORM_TYPE = /^\s*application\/x-www-form-urlencoded\s*(;|$)/i;

/** Parsed, a body of tiny values takes some twenty times its size, and seconds in which nothing else runs. */
const MAX_UNVERIFIED_VALUES = 1_000_000;

const decoder = new TextDecoder('utf-8', { fatal: true });

/**
 * The body as JSON or a form, or undefined when it is neither. No format signs the content type, so a JSON object or
 * array is read as one whatever that header says.
 */
export function parsePayload(
  body: Uint8Array | string,
  contentType: () => string | undefined,
  formField?: string,
): unknown {
  if (body.length === 0) return undefined;
  let text: string | undefined;
  let json: unknown = INVALID_JSON;
  try {
    text = typeof body === 'string' ? body.replace(/^\uFEFF/, '') : decoder.decode(body);
    json = parseExactly(text);
    if (typeof json === 'object' && json !== null) return json;
  } catch {
    // The parser's own error quotes the payload, so it is dropped.
  }
  const type = contentType() ?? '';
  if (JSON_TYPE.test(type)) return json;
  if (text === undefined || !FORM_TYPE.test(type)) return undefined;
  const form = collectFields(new URLSearchParams(text));
  const wrapped = formField && form[formField];
  return wrapped && typeof wrapped === 'string' ? parsePayload(wrapped, () => 'application/json') : form;
}

/** The payload of a body that anyone can have sent. Undefined if it has none, or has too many values to parse. */
export function parseUnverified(body: Uint8Array, contentType: () => string | undefined, formField?: string): unknown {
  const payload = hasTooManyValues(body) ? undefined : parsePayload(body, contentType, formField);
  return payload === INVALID_JSON ? undefined : payload;
}

/** Counts the marks that can start a value in JSON or a form, wherever they stand. */
function hasTooManyValues(body: Uint8Array): boolean {
  if (body.length <= MAX_UNVERIFIED_VALUES) return false;
  let count = 0;
  for (let index = 0; index < body.length && count <= MAX_UNVERIFIED_VALUES; index++) {
    const byte = body[index] as number;
    // The marks are , & [ and {.
    if (byte === 0x2c || byte === 0x26 || byte === 0x5b || byte === 0x7b) count++;
  }
  return count > MAX_UNVERIFIED_VALUES;
}

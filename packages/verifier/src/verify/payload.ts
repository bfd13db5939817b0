/** Stands for a body that is declared as JSON and is not. */
export const INVALID_JSON = Symbol('invalid JSON');

const JSON_TYPE = /^\s*application\/([\w.-]+\+)?json\s*(;|$)/i;
const FORM_TYPE = /^\s*application\/x-www-form-urlencoded\s*(;|$)/i;

const decoder = new TextDecoder('utf-8', { fatal: true });

/**
 * The body as JSON or a form, or undefined when it is neither. No format signs the content type, so a JSON object or
 * array is read as one whatever that header says.
 */
export function parsePayload(body: Uint8Array | string, contentType: () => string | undefined): unknown {
  if (body.length === 0) return undefined;
  let text: string | undefined;
  let json: unknown = INVALID_JSON;
  try {
    text = typeof body === 'string' ? body.replace(/^\uFEFF/, '') : decoder.decode(body);
    json = JSON.parse(text);
    if (typeof json === 'object' && json !== null) return json;
  } catch {
    // The parser's own error quotes the payload, so it is dropped.
  }
  const type = contentType() ?? '';
  if (JSON_TYPE.test(type)) return json;
  return text !== undefined && FORM_TYPE.test(type) ? parseForm(text) : undefined;
}

function parseForm(text: string): Record<string, string | string[]> {
  // No prototype, so that a field named __proto__ is only a field.
  const form: Record<string, string | string[]> = Object.create(null);
  for (const [name, value] of new URLSearchParams(text)) {
    const earlier = form[name];
    if (Array.isArray(earlier)) earlier.push(value);
    else form[name] = earlier === undefined ? value : [earlier, value];
  }
  return form;
}

/** The text at a path in the payload. A number counts only if parsing kept every digit, or two ids could merge. */
export function textAt(payload: unknown, path: readonly string[]): string | undefined {
  let value = payload;
  for (const name of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, name)) return undefined;
    value = (value as Record<string, unknown>)[name];
  }
  if (Number.isSafeInteger(value)) return String(value);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

import { toBytes, toText } from './encoding.js';

type Part = [name: string, value: string | File];

const BOUNDARY = /^\s*multipart\/form-data\s*;(?:.*;)?\s*boundary=(?:"([ !#-~]{1,70})"|([!#-:<-~]{1,70}))/i;
const MAX_CONTENT_TYPE_LENGTH = 256;
// The parts are limited, because a form may be read before its sender is verified. A real form has one for each of a
// mail's headers and files.
const MAX_PARTS = 5000;
const MAX_HEAD_LENGTH = 8192;
const MAX_HEADS_LENGTH = 1024 * 1024;

/** A form's fields by name. A repeated name gives an array. */
export function collectFields<Value extends string | File>(
  fields: Iterable<readonly [name: string, value: Value]>,
): Record<string, Value | Value[]> {
  // No prototype, so that a field named __proto__ is only a field.
  const form: Record<string, Value | Value[]> = Object.create(null);
  for (const [name, value] of fields) {
    const earlier = form[name];
    if (Array.isArray(earlier)) earlier.push(value);
    else form[name] = earlier === undefined ? value : [earlier, value];
  }
  return form;
}

/**
 * The fields of a `multipart/form-data` body, or undefined if it is not one. The platform's own reader cannot be
 * used, because it is asynchronous and `webhook.payload` is not.
 */
export function parseMultipart(body: Uint8Array | string, contentType = '') {
  const [, quoted, boundary = quoted] = BOUNDARY.exec(contentType.slice(0, MAX_CONTENT_TYPE_LENGTH)) ?? [];
  if (boundary === undefined) return undefined;
  const bytes = toBytes(body);
  // One character for each byte, so that a place in the text is a place in the bytes.
  const text = new TextDecoder('latin1').decode(bytes);
  const parts: Part[] = [];
  let start = text.indexOf(`--${boundary}`);
  let headsLength = 0;
  for (let count = 0; start !== -1 && count <= MAX_PARTS; count++) {
    start += boundary.length + 2;
    if (text.startsWith('--', start)) return collectFields(parts);
    const headEnd = text.indexOf('\r\n\r\n', start);
    const end = text.indexOf(`\r\n--${boundary}`, start);
    if (headEnd === -1 || end < headEnd || headEnd - start > MAX_HEAD_LENGTH) return undefined;
    headsLength += headEnd - start;
    if (headsLength > MAX_HEADS_LENGTH) return undefined;
    parts.push(partOf(toText(bytes.subarray(start, headEnd)), bytes.subarray(headEnd + 4, end)));
    start = end + 2;
  }
  return undefined;
}

function partOf(head: string, content: Uint8Array): Part {
  const disposition = /^content-disposition:(.*)/im.exec(head)?.[1] ?? '';
  const parameters = new Map<string, string>();
  for (const [, key = '', quoted, bare = ''] of disposition.matchAll(/; *([\w*]+)=(?:"((?:[^"\\]|\\.)*)"|([^;]*))/g)) {
    parameters.set(key.toLowerCase(), quoted?.replace(/\\(["\\])/g, '$1') ?? bare.trim());
  }
  const name = parameters.get('name') ?? '';
  if (!parameters.has('filename') && !parameters.has('filename*')) return [name, toText(content)];
  const type = /^content-type:(.*)/im.exec(head)?.[1]?.trim();
  return [name, new File([content as Uint8Array<ArrayBuffer>], parameters.get('filename') ?? name, { type })];
}

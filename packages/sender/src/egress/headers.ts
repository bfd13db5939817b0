import { SenderError } from '../model/errors.js';

const MAX_HEADERS = 32;
const MAX_NAME_LENGTH = 128;
// Common servers refuse a header line over 8 KiB, and Node a request whose headers pass 16 KiB in all.
const MAX_TOTAL_LENGTH = 8192;

const NAME = /^[!#$%&'*+.^_`|~0-9a-z-]+$/i;
const VALUE = /^[\t\x20-\x7e]*$/;

/** Headers that route the request, frame or describe its bytes, or belong to one hop. */
const TRANSPORT_HEADERS = new Set([
  'connection',
  'content-encoding',
  'content-length',
  'expect',
  'host',
  'http2-settings',
  'keep-alive',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]);

function refuse(message: string): never {
  throw new SenderError('invalid_input', message);
}

/**
 * Checks an endpoint's custom headers and returns them trimmed, with lower-case names. `reserved` names those that the
 * sender writes itself. No error quotes a value or an invalid name, since either may be a credential.
 */
export function checkCustomHeaders(
  headers: Record<string, string>,
  reserved: readonly string[],
): Record<string, string> {
  // A Map or a Headers has no entries of its own, and would silently count as empty.
  if (Object.prototype.toString.call(headers) !== '[object Object]') {
    refuse('Custom headers must be a plain object of names and values.');
  }
  const entries = Object.entries(headers);
  if (entries.length > MAX_HEADERS) refuse(`An endpoint can have at most ${MAX_HEADERS} custom headers.`);

  const checked = new Map<string, string>();
  let totalLength = 0;
  for (const [index, [pastedName, pastedValue]] of entries.entries()) {
    const name = pastedName.trim().toLowerCase();
    if (name.length > MAX_NAME_LENGTH || !NAME.test(pastedName.trim()) || name === '__proto__') {
      refuse(
        `The name of custom header ${index + 1} is not valid. ` +
          `Use up to ${MAX_NAME_LENGTH} letters, digits and hyphens, with no colon or space.`,
      );
    }
    if (TRANSPORT_HEADERS.has(name) || name.startsWith('proxy-')) {
      refuse(`The header "${name}" controls how a request travels, so it cannot be customised. Remove it.`);
    }
    if (reserved.some((header) => header.toLowerCase() === name)) {
      refuse(`The header "${name}" is written by the sender, so it cannot be customised. Remove it.`);
    }
    if (checked.has(name)) refuse(`The header "${name}" is given twice; letter case is ignored. Keep one.`);
    if (typeof pastedValue !== 'string') refuse(`The value of the header "${name}" must be a string.`);

    const value = pastedValue.trim();
    totalLength += name.length + value.length;
    if (totalLength > MAX_TOTAL_LENGTH)
      refuse(`Custom headers can hold at most ${MAX_TOTAL_LENGTH} characters in all.`);
    if (!VALUE.test(value)) {
      refuse(`The value of the header "${name}" must be printable ASCII on one line. Encode other characters.`);
    }
    checked.set(name, value);
  }
  return Object.fromEntries(checked);
}

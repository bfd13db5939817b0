/** How a signature is written in a header. */
export type Encoding = 'base64' | 'hex';

const HEX = /^[0-9a-f]*$/i;
// The last character before padding is restricted so that each value has exactly one spelling.
const BASE64_BY_REMAINDER = [/^[A-Za-z0-9+/]*$/, /^[A-Za-z0-9+/]*[AQgw]==$/, /^[A-Za-z0-9+/]*[AEIMQUYcgkosw048]=$/];

/** The text as `encode` would write it, or undefined unless it encodes exactly `byteLength` bytes. */
export function canonical(text: string, encoding: Encoding, byteLength: number): string | undefined {
  if (encoding === 'hex') return text.length === byteLength * 2 && HEX.test(text) ? text.toLowerCase() : undefined;
  const fits = text.length === Math.ceil(byteLength / 3) * 4 && BASE64_BY_REMAINDER[byteLength % 3]?.test(text);
  return fits ? text : undefined;
}

/** Encodes a key, a digest or a signature. Not for bodies. */
export function encode(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding === 'base64') return btoa(String.fromCharCode(...bytes));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Decodes text that has already been checked. */
export function decode(text: string, encoding: Encoding): Uint8Array<ArrayBuffer> {
  if (encoding === 'base64') return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

const encoder = new TextEncoder();

/** Text as UTF-8; bytes as they are. */
export function toBytes(data: Uint8Array | string): Uint8Array {
  return typeof data === 'string' ? encoder.encode(data) : data;
}

const decoder = new TextDecoder();

/** Bytes read as UTF-8; text as it is. */
export function toText(data: Uint8Array | string): string {
  return typeof data === 'string' ? data : decoder.decode(data);
}

/** Whether the value is a Uint8Array, even one from another realm such as a test runner's sandbox. */
export function isBytes(value: unknown): value is Uint8Array {
  return value instanceof Uint8Array || Object.prototype.toString.call(value) === '[object Uint8Array]';
}

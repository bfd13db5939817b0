import { isUtf8 } from 'node:buffer';

/** Puts a body into a form that JSON can carry without loss: unchanged if it is text, and otherwise in base64. */
export function bodyAsText({ buffer, byteOffset, byteLength }: Uint8Array) {
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  const encoding = isUtf8(bytes) ? ('utf8' as const) : ('base64' as const);
  return { body: bytes.toString(encoding), encoding };
}

import { isUtf8 } from 'node:buffer';

/** A body as JSON can carry it without loss: as it is if it is text, and otherwise in base64. */
export function bodyAsText({ buffer, byteOffset, byteLength }: Uint8Array) {
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  const encoding = isUtf8(bytes) ? ('utf8' as const) : ('base64' as const);
  return { body: bytes.toString(encoding), encoding };
}

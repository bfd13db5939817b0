import { isUtf8 } from 'node:buffer';
import { gunzipSync } from 'node:zlib';
import { layOutJson } from '../input/json-layout.js';

const MAX_SHOWN_CHARACTERS = 64 * 1024;
const MAX_UNPACKED_BYTES = 2 ** 20;

/** Formats a body for a person to read. The caller must still escape the lines before it prints them. */
export function bodyLines(body: Buffer): string[] {
  if (body.length === 0) return [];
  if (isUtf8(body)) return textLines(body, body.length);
  const unpacked = gunzipped(body);
  if (unpacked && isUtf8(unpacked))
    return [`(${body.length} bytes of gzip, shown unpacked)`, ...textLines(unpacked, body.length)];
  return [`(${body.length} bytes that are not UTF-8; --json has them)`];
}

function textLines(bytes: Buffer, sentLength: number): string[] {
  const text = layOutJson(bytes.toString(), '  ', ' ') ?? bytes.toString();
  const lines = text.slice(0, MAX_SHOWN_CHARACTERS).split('\n');
  return text.length > MAX_SHOWN_CHARACTERS ? [...lines, `(cut short; --json has all ${sentLength} bytes)`] : lines;
}

function gunzipped(body: Buffer): Buffer | undefined {
  try {
    return gunzipSync(body, { maxOutputLength: MAX_UNPACKED_BYTES });
  } catch {
    return undefined;
  }
}

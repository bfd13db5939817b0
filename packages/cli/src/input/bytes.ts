import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { InputError, type Terminal, UsageError } from '../terminal/command.js';

/** Postmark's limit for inbound mail, the largest body that a provider sends. */
export const MAX_BODY_BYTES = 50 * 2 ** 20;
// Large enough for a body of `MAX_BODY_BYTES` and its headers.
const MAX_INPUT_MIB = 64;

/** A stream's bytes, or undefined as soon as it passes the limit. */
export async function readUpTo(stream: AsyncIterable<Uint8Array>, maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A file's exact bytes. The path `-` is standard input. */
export async function readInput(what: string, path: string, terminal: Terminal): Promise<Buffer> {
  const stream = path === '-' ? terminal.stdin() : createReadStream(path);
  if (!stream) throw new UsageError(`Name the ${what}'s file, or pipe it in. See --help.`);
  const bytes = await readUpTo(stream, MAX_INPUT_MIB * 2 ** 20).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read the ${what}'s file (${error.code}). Check its path and permissions.`);
  });
  if (!bytes) throw new InputError(`The ${what} is over ${MAX_INPUT_MIB} MiB. Check that it is the right file.`);
  return bytes;
}

/** Puts a body in JSON output without losing a byte: as text if it is UTF-8, and otherwise as base64. */
export function bodyField(body: Buffer): { body: string } | { bodyBase64: string } {
  return isUtf8(body) ? { body: body.toString() } : { bodyBase64: body.toString('base64') };
}

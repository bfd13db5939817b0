import zlib from 'node:zlib';
import { Problem } from '../core/problem.js';
import { cutShort, KIB, tooLarge } from './refusals.js';

/** The time that a client has to send a body. */
export const UPLOAD_MS = 60_000;

type Decoder = (bytes: Uint8Array, options: { maxOutputLength: number; chunkSize: number }) => Uint8Array;

// Synchronous, so that one decoder's window is in memory at a time. Brotli's can be 16 MiB, whatever the body's size.
const DECODERS = new Map<string, Decoder | undefined>([
  ['gzip', zlib.gunzipSync],
  ['deflate', zlib.inflateSync],
  ['br', zlib.brotliDecompressSync],
  // Node 22.15 and later.
  ['zstd', (zlib as { zstdDecompressSync?: Decoder }).zstdDecompressSync],
]);

type Header = (name: 'content-length' | 'content-encoding') => string | null | undefined;

const encodingOf = (header: Header) => header('content-encoding')?.trim().toLowerCase() || 'identity';

/** The largest size that a body with these headers can have once decoded. Throws if the headers show that it is too large. */
export function expectedBytes(header: Header, maxBytes: number): number {
  const declared = Number(header('content-length') ?? Number.NaN);
  if (declared > maxBytes) throw tooLarge(maxBytes);
  return declared >= 0 && encodingOf(header) === 'identity' ? declared : maxBytes;
}

/** Gathers a body's chunks and undoes its Content-Encoding. The size limit applies both before and after decoding. */
export class Upload {
  readonly #maxBytes: number;
  readonly #expectedBytes: number;
  readonly #decode: Decoder | undefined;
  #buffer: Uint8Array = new Uint8Array();
  #length = 0;

  constructor(header: Header, maxBytes: number) {
    const encoding = encodingOf(header);
    this.#maxBytes = maxBytes;
    this.#expectedBytes = expectedBytes(header, maxBytes);
    this.#decode = DECODERS.get(encoding);
    if (!this.#decode && encoding !== 'identity') {
      throw new Problem(400, 'bad_request', 'The Content-Encoding is not supported. Use gzip, deflate, br or none.');
    }
  }

  add(chunk: Uint8Array): void {
    const length = this.#length + chunk.length;
    if (length > this.#maxBytes) throw tooLarge(this.#maxBytes);
    if (this.#length === 0) this.#buffer = chunk;
    else {
      // Chunks are copied into one buffer. A list of them could take far more memory, since a client can make each one byte long.
      if (length > this.#buffer.length) this.#grow(length);
      this.#buffer.set(chunk, this.#length);
    }
    this.#length = length;
  }

  finish(): Uint8Array {
    const bytes = this.#buffer.subarray(0, this.#length);
    if (!this.#decode || bytes.length === 0) return bytes;
    try {
      return this.#decode(bytes, { maxOutputLength: this.#maxBytes, chunkSize: 64 * KIB });
    } catch (error) {
      throw (error as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE' ? tooLarge(this.#maxBytes) : cutShort();
    }
  }

  #grow(length: number): void {
    const isExact = length <= this.#expectedBytes && this.#expectedBytes < this.#maxBytes;
    const larger = Buffer.allocUnsafe(isExact ? this.#expectedBytes : Math.min(2 * length, this.#maxBytes));
    larger.set(this.#buffer.subarray(0, this.#length));
    this.#buffer = larger;
  }
}

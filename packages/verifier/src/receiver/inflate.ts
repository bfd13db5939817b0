import { ReceiverError } from './receiver-error.js';

/** By `Content-Encoding`: the function of node:zlib, and the format of a `DecompressionStream`. */
const CODINGS = {
  gzip: ['gunzip', 'gzip'],
  'x-gzip': ['gunzip', 'gzip'],
  deflate: ['inflate', 'deflate'],
  br: ['brotliDecompress', 'brotli'],
} as const;
/** A stream inflates each chunk whole, to as much as a thousand times its size. */
const SLICE_BYTES = 1024;

/** What node:zlib gives with `info`. A runtime that ignores that option gives no `engine`. */
interface Inflated {
  buffer: Uint8Array;
  engine?: { bytesWritten: number };
}

/**
 * The bytes without their `Content-Encoding`. Undefined if they are not in it, as when a parser has already inflated
 * them, or if the platform does not have it. Rejects as soon as they pass `maxBytes`.
 */
export async function inflate(bytes: Uint8Array, encoding: string, maxBytes: number): Promise<Uint8Array | undefined> {
  const name = encoding.trim().toLowerCase();
  if (!Object.hasOwn(CODINGS, name) || bytes.length === 0) return undefined;
  const [method, format] = CODINGS[name as keyof typeof CODINGS];
  // node:zlib is looked up at run time, because a static import would stop this module from loading where Node is
  // absent.
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  try {
    if (!zlib) return await throughStream(bytes, format, maxBytes);
    const { buffer, engine } = await new Promise<Inflated>((resolve, reject) => {
      const options = { maxOutputLength: Math.ceil(maxBytes), info: true };
      const run: typeof zlib.gunzip = zlib[method];
      run(bytes, options, (error, result) => {
        if (error) reject(error);
        else resolve(result instanceof Uint8Array ? { buffer: result } : result);
      });
    });
    // Brotli has no magic number or checksum, so plain text can start with a whole stream: "3" is an empty one.
    return name === 'br' && engine && engine.bytesWritten < bytes.length ? undefined : buffer;
  } catch (error) {
    if (error instanceof RangeError) throw ReceiverError.tooLarge(maxBytes);
    return undefined;
  }
}

async function throughStream(bytes: Uint8Array, format: string, maxBytes: number): Promise<Uint8Array> {
  let [offset, size] = [0, 0];
  const slices = new ReadableStream({
    pull(controller) {
      controller.enqueue(bytes.subarray(offset, offset + SLICE_BYTES));
      offset += SLICE_BYTES;
      if (offset >= bytes.length) controller.close();
    },
  });
  const chunks: Uint8Array[] = [];
  for await (const chunk of slices.pipeThrough<Uint8Array>(new DecompressionStream(format as 'gzip'))) {
    size += chunk.length;
    if (size > maxBytes) throw new RangeError();
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

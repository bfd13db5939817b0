import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { ReceiverError } from '@hookseal/verifier';
import { BodyCollector } from '../request/body-collector.js';
import { bodyConsumed, bodyIncomplete, losslessBytes } from '../request/lost-body.js';

/** Where parsers and platforms leave what they read. */
interface ParsedRequest {
  headers: IncomingHttpHeaders;
  rawBody?: unknown;
  body?: unknown;
}

// A sender that is cut off mid-upload sees a reset and not the 413, so the rest is discarded for this long.
const LINGER_MS = 5000;

/**
 * Keeps the signed bytes when an app must run a body parser before `verifyWebhook()`.
 *
 * @example
 * app.use(express.json({ verify: captureRawBody }));
 */
export function captureRawBody(request: IncomingMessage, _response: unknown, bytes: Uint8Array): void {
  (request as ParsedRequest).rawBody = bytes;
}

/**
 * The request's exact bytes, from wherever they survive. `request` is the framework's own, which may be the stream
 * itself, and `fix` says how to keep the bytes in that framework.
 */
export function readRawBody(
  stream: Readable & { rawBody?: unknown },
  request: ParsedRequest,
  maxBytes: number,
  fix: string,
): Uint8Array | Promise<Uint8Array> {
  const rawBody = stream.rawBody ?? request.rawBody;
  if (rawBody instanceof Uint8Array) return rawBody;
  const length = request.headers['content-length'];
  // The stream's state, not `body`: a parser that skips a request may still set that, and an ended stream never fires.
  if (!stream.readableDidRead && !stream.readableEncoding) {
    return stream.readableEnded ? Buffer.alloc(0) : readStream(stream, Number(length), maxBytes);
  }
  if (request.body instanceof Uint8Array) return request.body;
  const bytes = losslessBytes(rawBody, length) ?? losslessBytes(request.body, length);
  if (bytes) return asBuffer(bytes);
  throw bodyConsumed(fix);
}

// Always a Buffer: code that calls its toString() on a small body must not break on a large one.
function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

function readStream(stream: Readable, declaredBytes: number, maxBytes: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const body = new BodyCollector(maxBytes);
    let ended = false;

    function onData(chunk: Buffer): void {
      try {
        body.add(chunk);
      } catch (error) {
        refuse(error);
      }
    }

    function onEnd(): void {
      ended = true;
      resolve(asBuffer(body.bytes()));
    }

    function onClose(): void {
      if (!ended) reject(bodyIncomplete());
    }

    function refuse(error: unknown): void {
      const linger = setTimeout(() => stream.destroy(), LINGER_MS).unref();
      stream.off('data', onData).off('end', onEnd);
      stream.once('close', () => clearTimeout(linger)).resume();
      reject(error);
    }

    stream.on('error', onClose);
    if (stream.destroyed) onClose();
    else if (declaredBytes > maxBytes) refuse(ReceiverError.tooLarge(maxBytes));
    else stream.on('data', onData).on('end', onEnd).on('close', onClose).resume();
  });
}

import type { IncomingMessage } from 'node:http';
import { ReceiverError } from '@hookseal/verifier';

/** Where parsers and platforms leave what they read. */
type ParsedRequest = IncomingMessage & { rawBody?: unknown; body?: unknown };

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

/** The request's exact bytes, from wherever they survive. `fix` says how to keep them in this framework. */
export function readRawBody(request: ParsedRequest, maxBytes: number, fix: string): Uint8Array | Promise<Uint8Array> {
  if (request.rawBody instanceof Uint8Array) return request.rawBody;
  // The stream's state, not `body`: a parser that skips a request may still set that, and an ended stream never fires.
  if (!request.readableDidRead && !request.readableEncoding) {
    return request.readableEnded ? new Uint8Array() : readStream(request, maxBytes);
  }
  if (request.body instanceof Uint8Array) return request.body;
  const bytes = losslessText(request, request.rawBody) ?? losslessText(request, request.body);
  if (bytes) return bytes;
  throw new ReceiverError(
    'body_consumed',
    `The request body was parsed before verification, so the signed bytes are gone. ${fix}`,
  );
}

// Decoding can drop a BOM or replace bytes. Text stands in for them only when it shows neither sign.
function losslessText(request: IncomingMessage, text: unknown): Uint8Array | undefined {
  if (typeof text !== 'string' || text.includes('\uFFFD')) return undefined;
  const bytes = Buffer.from(text);
  return bytes.length === Number(request.headers['content-length']) ? bytes : undefined;
}

function readStream(request: IncomingMessage, maxBytes: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    let ended = false;

    function onData(chunk: Buffer): void {
      size += chunk.length;
      if (size > maxBytes) refuse();
      else chunks.push(chunk);
    }

    function onEnd(): void {
      ended = true;
      resolve(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks, size));
    }

    function onClose(): void {
      if (!ended) reject(new ReceiverError('body_incomplete', 'The sender hung up before the whole body had arrived.'));
    }

    function refuse(): void {
      chunks.length = 0;
      const linger = setTimeout(() => request.destroy(), LINGER_MS).unref();
      request.off('data', onData).off('end', onEnd);
      request.once('close', () => clearTimeout(linger)).resume();
      reject(ReceiverError.tooLarge(maxBytes));
    }

    if (request.destroyed) onClose();
    else if (Number(request.headers['content-length']) > maxBytes) refuse();
    else request.on('data', onData).on('end', onEnd).on('close', onClose).resume();
  });
}

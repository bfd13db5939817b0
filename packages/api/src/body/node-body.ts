import type { IncomingMessage } from 'node:http';
import { alreadyRead, cutShort, tooLarge, tooSlow } from './refusals.js';
import { UPLOAD_MS, Upload } from './upload.js';

/** Closing a socket with unread bytes resets it, and the client may lose the answer. This delay lets the client read the answer first. */
const LINGER_MS = 5000;

/** The bytes that the host's body parser kept. A parsed body is never written out again, since that would change an event's data. */
function keptBytes(req: IncomingMessage & { body?: unknown; rawBody?: unknown }, maxBytes: number): Uint8Array {
  const kept = req.readableDidRead ? [req.rawBody, req.body].find(Buffer.isBuffer) : Buffer.alloc(0);
  if (!kept)
    throw alreadyRead(
      'Parsing can alter large numbers. Mount webhookApi() before express.json() and other body parsers.',
    );
  if (kept.length > maxBytes) throw tooLarge(maxBytes);
  return kept;
}

/** Reads the body of a Node request, within limits of size and time. */
export function readNodeBody(req: IncomingMessage, maxBytes: number, limitMs = UPLOAD_MS): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    if (req.readableDidRead || req.readableEnded) return resolve(keptBytes(req, maxBytes));
    // A request whose client has gone must not be taken for one with no body.
    if (req.destroyed) throw cutShort();
    const upload = new Upload((name) => req.headers[name], maxBytes);

    const stop = () => {
      clearTimeout(timer);
      req.off('data', onData).off('end', onEnd).off('close', onClose);
    };
    const fail = (error: unknown) => {
      stop();
      reject(error);
    };
    const onData = (chunk: Buffer) => {
      try {
        upload.add(chunk);
      } catch (error) {
        fail(error);
      }
    };
    const onEnd = () => {
      stop();
      try {
        resolve(upload.finish());
      } catch (error) {
        reject(error);
      }
    };
    const onClose = () => fail(cutShort());
    const timer = setTimeout(() => fail(tooSlow(limitMs)), limitMs);
    req.on('data', onData).on('end', onEnd).on('close', onClose).resume();
  });
}

/** For a request that has its answer: discards the rest of its body, and hangs up if that does not end soon. */
export function discardBody(req: IncomingMessage, lingerMs = LINGER_MS): void {
  if (req.complete || req.destroyed) return void req.resume();
  const timer = setTimeout(() => req.complete || req.socket.destroy(), lingerMs).unref();
  req.once('end', () => clearTimeout(timer)).resume();
}

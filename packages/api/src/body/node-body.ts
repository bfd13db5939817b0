import type { IncomingMessage, ServerResponse } from 'node:http';
import { cutShort, tooSlow } from './refusals.js';
import { UPLOAD_MS, Upload } from './upload.js';

/** Closing a socket with unread bytes resets it, and the client may lose the answer. This gives it time to read that. */
const LINGER_MS = 5000;

/** Reads the body of a Node request, within limits of size and time. */
export function readNodeBody(
  req: IncomingMessage,
  _res: ServerResponse,
  maxBytes: number,
  limitMs = UPLOAD_MS,
): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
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

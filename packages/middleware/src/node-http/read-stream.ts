import type { Readable } from 'node:stream';
import { ReceiverError } from '@hookseal/verifier';
import { BodyCollector } from '../request/body-collector.js';
import { bodyIncomplete } from '../request/lost-body.js';
import { asBuffer } from '../request/salvage.js';

// A sender that is cut off mid-upload sees a reset and not the 413, so the rest is discarded for this long.
const LINGER_MS = 5000;

/** Reads a stream that nothing has read yet. */
export function readStream(stream: Readable, declaredBytes: number, maxBytes: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const body = new BodyCollector(maxBytes);
    let ended = false;

    function onData(chunk: Buffer | string): void {
      try {
        body.add(typeof chunk === 'string' ? Buffer.from(chunk, stream.readableEncoding ?? 'utf8') : chunk);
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

/** A platform that replays a request has replaced the ended stream's methods for adding listeners. */
export const playsAgain = (stream: Readable) => stream.readableEnded && Object.hasOwn(stream, 'on');

/**
 * Reads an ended stream again. Vercel reads the request and then replays it to new listeners. Any other ended stream
 * stays silent, so this waits only one turn of the event loop.
 */
export function replayed(stream: Readable): Promise<Uint8Array | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    stream.on('data', (chunk) => chunks.push(Buffer.from(chunk)));
    stream.on('end', () => resolve(Buffer.concat(chunks)));
    setImmediate(resolve, undefined);
  });
}

import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { hungUp } from '../request/lost-body.js';
import { type Body, salvage } from '../request/salvage.js';
import { playsAgain, readStream, replayed } from './read-stream.js';

const H3_RAW_BODY = Symbol.for('h3RawBody');
/** Where koa-body keeps the text, on the parsed body. */
const UNPARSED_BODY = Symbol.for('unparsedBody');

/** Where parsers and platforms leave what they read. */
interface Holder {
  rawBody?: unknown;
  body?: unknown;
  [H3_RAW_BODY]?: unknown;
}

/**
 * Keeps the signed bytes when an app must run a body parser before `verifyWebhook()`.
 *
 * @example
 * app.use(express.json({ verify: captureRawBody }));
 */
export function captureRawBody(request: IncomingMessage, _response: unknown, bytes: Uint8Array): void {
  (request as Holder).rawBody = bytes;
}

/**
 * The request's bytes, from wherever they survive. `request` is the framework's own, which may be the stream itself, and
 * `fix` says how to keep the bytes in that framework.
 */
export function readRawBody(
  stream: Readable & Holder,
  request: Holder & { headers: IncomingHttpHeaders },
  maxBytes: number,
  fix: string,
): Body | Promise<Body> {
  const { headers } = request;
  // The stream's state shows whether it was read. `body` does not, since a parser that skips a request may still set
  // it. An ended stream fires no more events.
  if (stream.readableDidRead || stream.readableEnded || (stream.rawBody ?? request.rawBody) instanceof Uint8Array) {
    return remainsOf(stream, request).then((remains) => salvage(remains, headers, fix));
  }
  const read = readStream(stream, Number(headers['content-length']), maxBytes);
  if (stream.readableEncoding === 'utf8') return read.then((bytes) => salvage([String(bytes)], headers, fix));
  // Only the server's own stream is sure to be as it was sent: a hook may have put an inflating one in its place.
  return 'headers' in stream ? read : read.then((bytes) => salvage([bytes], headers, fix));
}

async function remainsOf(stream: Readable & Holder, request: Holder): Promise<unknown[]> {
  const remains: unknown[] = [];
  for (const holder of new Set([stream, request])) {
    const body = parsedBody(holder);
    remains.push(await holder.rawBody, await Promise.resolve(holder[H3_RAW_BODY]).catch(hungUp));
    remains.push(body, Object(body)[UNPARSED_BODY]);
  }
  if (!stream.readableEnded) return remains;
  if (playsAgain(stream)) remains.unshift(await replayed(stream));
  return stream.readableDidRead ? remains : [...remains, Buffer.alloc(0)];
}

function parsedBody(holder: Holder): unknown {
  try {
    return holder.body;
  } catch {
    // Vercel parses on first use, and throws if it cannot.
    return undefined;
  }
}

import { type HeaderPair, headerValue, lowerCased } from '../input/head.js';

/**
 * These headers describe one connection, so they are not forwarded. The body is read whole, so its chunks and trailers
 * are gone too.
 */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-connection|te|trailer|transfer-encoding|upgrade|expect)$/i;

/** Node's `rawHeaders` as pairs, in their order and letter case, without the hop-by-hop headers. */
export function endToEnd(rawHeaders: readonly string[]): HeaderPair[] {
  return rawHeaders.flatMap((name, index): HeaderPair[] =>
    index % 2 === 0 && !HOP_BY_HOP.test(name) ? [[name, rawHeaders[index + 1] as string]] : [],
  );
}

/** Adds the length that a chunked request did not state. */
export function withLength(headers: HeaderPair[], method: string, body: Buffer): HeaderPair[] {
  const isBodiless = body.length === 0 && /^(GET|HEAD)$/.test(method);
  if (isBodiless || headerValue(lowerCased(headers), 'content-length') !== undefined) return headers;
  return [...headers, ['Content-Length', String(body.length)]];
}

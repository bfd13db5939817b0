import { errors } from 'undici';
import type { Header } from '../model/attempt.js';
import { isSuccess } from '../policy/breaker.js';
import { codeSuffix, Failure } from './failure.js';

const EXCERPT_BYTES = { success: 1024, failure: 8192 };
const KEPT_HEADER_BYTES = { each: 512, all: 4096 };
const MAX_RETRY_AFTER_BYTES = 128;
const RETRY_AFTER = 'retry-after';

/** A parser holds every header until the last, at many times its size. Past this, only the status is read. */
export const MAX_RESPONSE_HEADER_BYTES = 64 * 1024;

/** A little over the longest excerpt, so that a character that straddles its end is dropped whole. */
export const KEPT_BODY_BYTES = EXCERPT_BYTES.failure + 3;

const encoder = new TextEncoder();
const failureSpace = new Uint8Array(EXCERPT_BYTES.failure);
const successSpace = failureSpace.subarray(0, EXCERPT_BYTES.success);

/** The start of a body as text that any store accepts: valid UTF-8 with no NUL. */
export function excerptOf(body: Buffer, status: number | undefined): { excerpt: string; isCut: boolean } {
  const space = isSuccess(status) ? successSpace : failureSpace;
  const text = body.toString('utf8', 0, space.length + 3).replaceAll('\0', '\uFFFD');
  // Measured after decoding, since each bad byte grows to three.
  const { read } = encoder.encodeInto(text, space);
  return { excerpt: text.slice(0, read), isCut: read < text.length };
}

/** The first of a response's headers. An ellipsis marks a value that was cut, and stands for the headers left out. */
export function headersOf(rawHeaders: readonly Buffer[]): Header[] {
  const textOf = (bytes: Buffer) =>
    bytes.toString('latin1', 0, KEPT_HEADER_BYTES.each) + (bytes.length > KEPT_HEADER_BYTES.each ? '…' : '');
  const headers: Header[] = [];
  for (let index = 0, bytes = 0; index + 1 < rawHeaders.length; index += 2) {
    const [name, value] = rawHeaders.slice(index, index + 2).map(textOf) as Header;
    bytes += `${name}: ${value}\r\n`.length;
    if (bytes > KEPT_HEADER_BYTES.all) return [...headers, ['…', '…']];
    headers.push([name.toLowerCase(), value]);
  }
  return headers;
}

export function retryAfterOf(rawHeaders: readonly Buffer[]): string | undefined {
  for (let index = 0; index < rawHeaders.length; index += 2) {
    const name = rawHeaders[index];
    if (name?.length === RETRY_AFTER.length && name.toString('latin1').toLowerCase() === RETRY_AFTER) {
      return rawHeaders[index + 1]?.toString('latin1', 0, MAX_RETRY_AFTER_BYTES).trim();
    }
  }
  return undefined;
}

export function invalidResponse(): Failure {
  return new Failure('invalid_response', 'The response does not begin with a status line such as "HTTP/1.1 200 OK".');
}

/** Names an error that undici or node:http raised before any final status. */
export function failureOf(error: NodeJS.ErrnoException, responseStarted: boolean): Failure {
  if (error instanceof Failure) return error;
  const code = String(error.code);
  const invalidHeader =
    error instanceof errors.InvalidArgumentError ||
    error instanceof errors.NotSupportedError ||
    code === 'ERR_INVALID_CHAR' ||
    code === 'ERR_INVALID_HTTP_TOKEN';
  if (invalidHeader) {
    return new Failure('egress_refused', "A header is not valid in HTTP. Check the endpoint's custom headers.");
  }
  const malformed =
    // Both clients parse with llhttp, and pass on its codes.
    code.startsWith('HPE_') ||
    error instanceof errors.HTTPParserError ||
    error instanceof errors.HeadersOverflowError ||
    error instanceof errors.ResponseContentLengthMismatchError ||
    // undici's words for a 100 or a 101 that nobody asked for.
    /^bad (?:response|upgrade)$/.test(error.message);
  if (responseStarted && malformed) return invalidResponse();
  return new Failure('connection_lost', `The connection closed before a response arrived${codeSuffix(error)}.`);
}

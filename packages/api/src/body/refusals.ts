import { Problem } from '../core/problem.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;
// The default limit of System.Text.Json, the strictest common parser. The webhook's body nests as the request does.
export const MAX_DEPTH = 64;

export function tooLarge(maxBytes: number): Problem {
  const limit = maxBytes < MIB ? `${maxBytes / KIB} KiB` : `${maxBytes / MIB} MiB`;
  return new Problem(413, 'payload_too_large', `The body is over ${limit}. Send less, or a reference to it.`);
}

export const tooSlow = (limitMs: number) =>
  new Problem(408, 'request_timeout', `The body did not arrive within ${limitMs / 1000} s. Send it again.`);

export const cutShort = () =>
  new Problem(400, 'bad_request', 'The body is cut short, or does not match its Content-Encoding.');

export const alreadyRead = (remedy: string) =>
  new Problem(500, 'body_already_read', `The app read the body before the webhook API got it. ${remedy}`);

/** The parser's own message would quote the payload. */
export const invalidJson = () =>
  new Problem(400, 'invalid_json', 'The body is not valid JSON. Send one JSON object, encoded as UTF-8.');

export const tooDeep = () =>
  new Problem(422, 'too_deep', `The body nests more than ${MAX_DEPTH} levels deep. Flatten it.`);

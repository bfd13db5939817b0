import type { Attempt, Header } from '../model/attempt.js';
import type { LoggedAttempt } from './queue.js';
import type { AttemptColumns } from './tables.js';

export const attemptColumns = [
  'started_at',
  'duration_ms',
  'http_status',
  'error_code',
  'error_message',
  'url',
  'excerpt',
  'remote_address',
  'tls_version',
  'certificate_sha256',
] as const;

/** An excerpt that holds more than a body is this, and then a JSON `Packed`. It is part of the stored format. */
const PACKED_MARK = '\u0001packed ';
type Packed = [body: string | null, isCut: boolean, request: Header[] | null, response: Header[] | null];
/** Format 1 marked no cut. It kept 1 KiB, less a character that straddled the end. */
const OLD_FULL_BYTES = 1021;

/** Headers go in with the body, so that whatever erases or encrypts an excerpt does the same to them. */
export function packExcerpt({ excerpt, isCut, requestHeaders, responseHeaders }: LoggedAttempt): string | undefined {
  if (!isCut && !requestHeaders && !excerpt?.startsWith(PACKED_MARK)) return excerpt;
  const packed: Packed = [excerpt || null, isCut ?? false, requestHeaders ?? null, responseHeaders ?? null];
  return PACKED_MARK + JSON.stringify(packed);
}

function unpackExcerpt({ url, excerpt }: AttemptColumns) {
  // An attempt with no URL was never packed, even if its excerpt happens to begin with the mark.
  const [responseExcerpt, isResponseCut, requestHeaders, responseHeaders]: Packed =
    url !== null && excerpt?.startsWith(PACKED_MARK)
      ? JSON.parse(excerpt.slice(PACKED_MARK.length))
      : [excerpt, url === null && Buffer.byteLength(excerpt ?? '') >= OLD_FULL_BYTES, null, null];
  return { requestHeaders, responseHeaders, responseExcerpt, isResponseCut };
}

export function attemptRow(attempt: LoggedAttempt): AttemptColumns {
  return {
    started_at: attempt.startedAt,
    duration_ms: Math.round(attempt.durationMs),
    http_status: attempt.status ?? null,
    error_code: attempt.error?.code ?? null,
    error_message: attempt.error?.message ?? null,
    url: attempt.url ?? null,
    excerpt: attempt.excerpt || null,
    remote_address: attempt.remoteAddress ?? null,
    tls_version: attempt.tlsVersion ?? null,
    certificate_sha256: attempt.certificateSha256 ?? null,
  };
}

export function toAttempt(number: number, row: AttemptColumns): Attempt {
  return {
    number,
    startedAt: new Date(row.started_at),
    durationMs: row.duration_ms,
    status: row.http_status,
    error: row.error_code && { code: row.error_code, message: row.error_message ?? '' },
    url: row.url,
    ...unpackExcerpt(row),
    remoteAddress: row.remote_address,
    tlsVersion: row.tls_version,
    certificateSha256: row.certificate_sha256,
  };
}

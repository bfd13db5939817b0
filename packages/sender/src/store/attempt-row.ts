import type { Lease, Settlement } from './queue.js';

export const attemptColumns = [
  'event',
  'endpoint',
  'number',
  'started_at',
  'duration_ms',
  'status',
  'error_code',
  'error_message',
  'excerpt',
  'remote_address',
  'tls_version',
  'certificate_sha256',
];

/** A row of the attempt log, in the order of `attemptColumns`. */
export function attemptValues(lease: Lease, attempt: NonNullable<Settlement['attempt']>) {
  return [
    lease.event,
    lease.endpoint,
    lease.attempts + 1,
    attempt.startedAt,
    Math.round(attempt.durationMs),
    attempt.status,
    attempt.error?.code,
    attempt.error?.message,
    attempt.excerpt || undefined,
    attempt.remoteAddress,
    attempt.tlsVersion,
    attempt.certificateSha256,
  ];
}

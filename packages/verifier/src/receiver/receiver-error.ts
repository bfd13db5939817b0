const STATUSES = {
  body_incomplete: 400,
  unknown_tenant: 401,
  body_too_large: 413,
  // The receiver's own mistakes: a 5xx, so that the sender retries once they are fixed.
  body_consumed: 500,
  resolve_failed: 500,
  no_identity: 500,
  no_type: 500,
  internal_error: 500,
} as const;

/**
 * Stops a request before its handler. An adapter's `readBody` rejects with one.
 *
 * @example
 * throw new ReceiverError('body_consumed', 'The body was parsed before verification. Mount the verifier first.');
 */
export class ReceiverError extends Error {
  override readonly name = 'ReceiverError';
  readonly code: keyof typeof STATUSES;
  readonly status: number;

  constructor(code: keyof typeof STATUSES, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.status = STATUSES[code];
  }

  static tooLarge(maxBytes: number): ReceiverError {
    const message = `The body is over the limit of ${maxBytes} bytes. If the sender is genuine, raise \`maxBodyBytes\`.`;
    return new ReceiverError('body_too_large', message);
  }
}

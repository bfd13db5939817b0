import { HooksealError } from '@hookseal/protocol';

/** Why a receiver stopped a request before its handler. `docs/receiving.md` describes each. */
export type ReceiverErrorCode =
  | 'body_incomplete'
  | 'unknown_tenant'
  | 'body_too_large'
  | 'body_consumed'
  | 'resolve_failed'
  | 'no_identity'
  | 'no_type'
  | 'internal_error';

const STATUSES: Record<ReceiverErrorCode, number> = {
  body_incomplete: 400,
  unknown_tenant: 401,
  body_too_large: 413,
  // The receiver's own mistakes: a 5xx, so that the sender retries once they are fixed.
  body_consumed: 500,
  resolve_failed: 500,
  no_identity: 500,
  no_type: 500,
  internal_error: 500,
};

/**
 * Stops a request before its handler. An adapter's `readBody` rejects with one.
 *
 * @example
 * throw new ReceiverError('body_consumed', 'The body was parsed before verification. Mount the verifier first.');
 */
export class ReceiverError extends HooksealError<ReceiverErrorCode> {
  override readonly name = 'ReceiverError';
  /** The HTTP status that the request is answered with. */
  readonly status: number;

  constructor(code: ReceiverErrorCode, message: string, options?: ErrorOptions) {
    super(code, message, options);
    this.status = STATUSES[code];
  }

  /** The refusal of a body over `maxBytes`, for an adapter that stops reading early. */
  static tooLarge(maxBytes: number): ReceiverError {
    const message = `The body is over the limit of ${maxBytes} bytes. If the sender is genuine, raise \`maxBodyBytes\`.`;
    return new ReceiverError('body_too_large', message);
  }
}

/** Each is also the `reason` of the outcome that carries the error. */
export type HandlerErrorCode = 'handler_failed' | 'worker_stalled' | 'dead';

/** An outcome's `error` when handlers hang, run out of attempts, or fail without throwing an `Error` of their own. */
export class HandlerError extends HooksealError<HandlerErrorCode> {
  override readonly name = 'HandlerError';
}

/** Why a request, a secret or an option was refused. `docs/wire-format.md` describes each. */
export type WebhookErrorCode =
  | 'missing_header'
  | 'repeated_header'
  | 'header_too_long'
  | 'malformed_header'
  | 'too_many_signatures'
  | 'unsupported_signature_version'
  | 'signature_mismatch'
  | 'unknown_key_id'
  | 'key_expired'
  | 'body_hash_mismatch'
  | 'timestamp_too_old'
  | 'timestamp_too_new'
  | 'keys_unavailable'
  | 'verify_token_mismatch'
  | 'body_already_parsed'
  | 'invalid_payload'
  | 'invalid_argument'
  | 'invalid_secret'
  | 'invalid_option';

/**
 * The base of the errors that Hookseal raises on purpose. `code` is stable, and the message is not.
 *
 * @example
 * if (error instanceof HooksealError) logger.warn({ code: error.code }, error.message);
 */
export class HooksealError<Code extends string = string> extends Error {
  override readonly name: string = 'HooksealError';
  /** Names the cause. It does not change between releases. */
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/**
 * A refusal with a stable `code`. The message names the cause and the fix, and never holds a secret, a signature or a
 * payload, so it is safe to log.
 *
 * @example
 * if (error instanceof WebhookError && error.code === 'timestamp_too_old') checkTheClock();
 */
export class WebhookError extends HooksealError<WebhookErrorCode> {
  override readonly name = 'WebhookError';
}

import { HooksealError } from '@hookseal/protocol';

export type SenderErrorCode =
  | 'invalid_option'
  | 'invalid_input'
  | 'url_refused'
  | 'payload_too_large'
  | 'not_found'
  | 'conflict'
  | 'idempotency_conflict'
  | 'quota_exceeded'
  | 'overloaded'
  | 'stopped'
  | 'key_unavailable'
  | 'lease_lost'
  | 'limiter_unavailable'
  | 'templates_unavailable'
  | 'store_unavailable'
  | 'store_too_new';

/** What is wrong with one field of a call's input. */
export interface InputIssue {
  /** Such as `['retry', 'delaysSeconds', 0]`. It is empty if no single field is at fault. */
  path: (string | number)[];
  message: string;
}

/** What a `SenderError` can carry beside its code and message. */
export interface SenderErrorDetails extends ErrorOptions {
  /** What is wrong with each field of the input. */
  issues?: InputIssue[];
  /** The egress rule that refused a URL, or `schema_mismatch`. */
  rule?: string;
  /** How long to wait before trying again. */
  retryAfterSeconds?: number;
}

/**
 * Every error that the sender raises on purpose. `code` is stable; the message names the cause and the way out,
 * and never holds a secret, a signature, a payload or a URL's query.
 *
 * @example
 * if (error instanceof SenderError && error.code === 'url_refused') res.status(422).json({ rule: error.rule });
 */
export class SenderError extends HooksealError<SenderErrorCode> {
  override readonly name = 'SenderError';
  /** With `url_refused`, the egress rule that refused the URL. `schema_mismatch` if data does not fit the catalog. */
  readonly rule: string | undefined;
  /** With `quota_exceeded`, how long until there is room. */
  readonly retryAfterSeconds: number | undefined;
  /** For refused input, up to 10 fields at fault. */
  readonly issues: InputIssue[] | undefined;

  constructor(
    code: SenderErrorCode,
    message: string,
    { rule, retryAfterSeconds, issues, ...options }: SenderErrorDetails = {},
  ) {
    super(code, message, options);
    this.rule = rule;
    this.retryAfterSeconds = retryAfterSeconds;
    this.issues = issues;
  }
}

export function hasCode(error: unknown, code: SenderErrorCode): error is SenderError {
  return error instanceof SenderError && error.code === code;
}

/** Refuses what a caller passed to `what`. The message names the first field at fault. */
export function refusal(what: string, issues: InputIssue[], code: SenderErrorCode = 'invalid_input'): SenderError {
  const [{ path, message }] = issues as [InputIssue];
  return new SenderError(code, `${what}: ${path.length > 0 ? `${path.join('.')}: ` : ''}${message}`, { issues });
}

export function notFound(what: string): SenderError {
  return new SenderError('not_found', `This tenant has no ${what} with that id.`);
}

export function eventGone(): SenderError {
  return new SenderError('not_found', 'A queued event is no longer in the store.');
}

export function closed(): SenderError {
  return new SenderError('stopped', 'The sender is closed. Create another, with a new store.');
}

import { WebhookError, type WebhookErrorCode } from '@hookseal/protocol';
import { InboxError, type InboxErrorCode } from '../inbox/inbox-error.js';
import { type Answer, retryLater, terse } from './answer.js';
import { HandlerError, ReceiverError, type ReceiverErrorCode } from './receiver-error.js';

/** Why a request or a run ended as it did. The set is small and fixed, so it can be a metric's label. */
export type OutcomeReason =
  | 'handled'
  | 'stored'
  | 'duplicate'
  | 'ignored'
  | 'handshake'
  | 'dead'
  | 'worker_stalled'
  | 'in_progress'
  | 'handler_declined'
  | 'handler_failed'
  | ReceiverErrorCode
  | InboxErrorCode
  | WebhookErrorCode;

export interface Verdict {
  readonly reason: OutcomeReason;
  readonly answer: Answer;
  readonly error?: Error;
  /** It sums up a batch, whose items have each been reported. */
  readonly isReported?: boolean;
  /** A stored event or an item of a batch had no handler, and may have one when it is sent again. */
  readonly isPartial?: boolean;
}

export const isSuccess = ({ answer }: Verdict) => answer.status < 300;

/** Of the verdicts on a batch's events so far, the failure to answer with. A 5xx goes before a 4xx, which some senders take as final. */
export function worseOf(worst: Verdict | undefined, verdict: Verdict): Verdict | undefined {
  if (isSuccess(verdict)) return worst;
  return !worst || (worst.answer.status < 500 && verdict.answer.status >= 500) ? verdict : worst;
}

const RETRY_MS = 5000;

/** The verdict on an error from the handler, or from settling its event. */
export function failed(thrown: unknown): Verdict {
  if (thrown instanceof InboxError) return { reason: thrown.code, answer: retryLater(RETRY_MS), error: thrown };
  const error =
    thrown instanceof Error
      ? thrown
      : new HandlerError('handler_failed', 'The handler threw a non-error.', { cause: thrown });
  return { reason: 'handler_failed', answer: terse(500), error };
}

/** Every other `WebhookError` means that the request is not authentic. */
const STATUSES: Partial<Record<WebhookErrorCode, number>> = {
  invalid_payload: 400,
  // Our user's mistakes: a 5xx, so that the sender retries once they are fixed.
  body_already_parsed: 500,
  invalid_argument: 500,
  invalid_option: 500,
  invalid_secret: 500,
};

/** The verdict on an error from before the handler. */
export function refused(error: unknown): Verdict {
  if (error instanceof InboxError) return failed(error);
  if (error instanceof ReceiverError) return { reason: error.code, answer: terse(error.status), error };
  if (error instanceof WebhookError && error.code === 'keys_unavailable') {
    return { reason: error.code, answer: retryLater(RETRY_MS), error };
  }
  if (error instanceof WebhookError) return { reason: error.code, answer: terse(STATUSES[error.code] ?? 401), error };
  return refused(new ReceiverError('internal_error', 'The request could not be verified.', { cause: error }));
}

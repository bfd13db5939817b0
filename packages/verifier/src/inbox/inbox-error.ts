import { HooksealError } from '@hookseal/protocol';

/** The inbox's database failed or gave no answer, or the run no longer holds its event. */
export type InboxErrorCode = 'inbox_unavailable' | 'lease_lost';

/**
 * The inbox, not the handler, stopped an event from completing. The sender is asked to retry.
 *
 * @example
 * onProblem: ({ error }) => error instanceof InboxError && page(`The inbox is failing: ${error.code}`);
 */
export class InboxError extends HooksealError<InboxErrorCode> {
  override readonly name = 'InboxError';
}

/** The handler used `tx` in a way that its message rules out, or the transaction was not committed. */
export type TransactionErrorCode = 'transaction_misused' | 'transaction_not_committed';

/** The handler's `tx` could not complete the event. The run fails with `handler_failed`. */
export class TransactionError extends HooksealError<TransactionErrorCode> {
  override readonly name = 'TransactionError';
}

export const misused = (message: string) => new TransactionError('transaction_misused', message);

export const notCommitted = (message: string, options?: ErrorOptions) =>
  new TransactionError('transaction_not_committed', message, options);

export function unavailable(cause: unknown): InboxError {
  if (cause instanceof InboxError) return cause;
  const detail = cause instanceof Error ? cause.message : String(cause);
  return new InboxError('inbox_unavailable', `The inbox failed (${detail}). Check its database.`, { cause });
}

export function takenOver(): InboxError {
  return new InboxError(
    'lease_lost',
    'The lease ran out and another run took the event. If the handler blocks the event loop, raise `leaseSeconds`.',
  );
}

/** The inbox, not the handler, stopped an event from completing. The sender is asked to retry. */
export class InboxError extends Error {
  override readonly name = 'InboxError';
  readonly code: 'inbox_unavailable' | 'lease_lost';

  constructor(code: InboxError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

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

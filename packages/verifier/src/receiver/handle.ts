import { InboxError } from '../inbox/inbox-error.js';
import type { Lease } from '../inbox/lease.js';
import type { Webhook } from '../verify/webhook.js';
import { type Answer, retryLater, terse, toAnswer } from './answer.js';
import type { OutcomeReason } from './outcome.js';

export interface HandlerContext<Request = unknown, Tx = undefined> {
  /** The framework's own request. Its body is already read. */
  readonly request: Request;
  readonly source: string | undefined;
  /** Aborts when the lease is lost, after which this run cannot complete the event. */
  readonly signal: AbortSignal;
  /** When the inbox first saw the event. */
  readonly firstSeenAt: Date | undefined;
  /** With a SQL inbox, commits your writes together with the event's completion. */
  readonly tx: Tx;
}

/** Returns nothing for 200, or else a `HandlerResponse` or a Web `Response`. */
export type WebhookHandler<Request = unknown, Tx = undefined> = (
  webhook: Webhook,
  context: HandlerContext<Request, Tx>,
) => unknown;

export interface Verdict {
  readonly reason: OutcomeReason;
  readonly answer: Answer;
  readonly error?: Error;
}

const INBOX_RETRY_MS = 5000;

/** A class, so that the getters cost nothing per request. */
export class Context<Request, Tx> implements HandlerContext<Request, Tx> {
  readonly request: Request;
  readonly source: string | undefined;
  readonly #lease: Lease<Tx> | undefined;
  #neverAborted: AbortSignal | undefined;

  constructor(request: Request, source: string | undefined, lease?: Lease<Tx>) {
    this.request = request;
    this.source = source;
    this.#lease = lease;
  }

  get signal(): AbortSignal {
    if (this.#lease) return this.#lease.signal;
    this.#neverAborted ??= new AbortController().signal;
    return this.#neverAborted;
  }

  get firstSeenAt(): Date | undefined {
    return this.#lease && new Date(this.#lease.firstSeenMs);
  }

  get tx(): Tx {
    return this.#lease?.tx as Tx;
  }
}

/** Runs the handler. Never rejects. */
export async function handle(run: () => unknown): Promise<Verdict> {
  try {
    const answer = await toAnswer(await run());
    if (answer.status < 300) return { reason: 'handled', answer };
    return { reason: 'handler_declined', answer };
  } catch (error) {
    return failed(error);
  }
}

/** Runs the handler and settles its lease. `reportLate` hears of a handler that fails after the lease is lost. */
export async function handleLeased<Tx>(
  lease: Lease<Tx>,
  run: () => unknown,
  reportLate: (verdict: Verdict) => void,
): Promise<Verdict> {
  const running = handle(run);
  const first = await Promise.race([lease.lost, running]);
  if (first instanceof InboxError) {
    // Not released while the handler may still be writing: what is left of the lease is its time to stop.
    void running.then((late) => {
      if (late.reason === 'handler_failed' && late.error?.cause !== first) reportLate(late);
      return lease.release();
    });
    return failed(first);
  }
  if (first.reason !== 'handled') {
    await lease.release();
    return first;
  }
  return lease.complete().then(() => first, failed);
}

export function failed(thrown: unknown): Verdict {
  if (thrown instanceof InboxError) return { reason: thrown.code, answer: retryLater(INBOX_RETRY_MS), error: thrown };
  const error = thrown instanceof Error ? thrown : new Error('The handler threw a non-error.', { cause: thrown });
  return { reason: 'handler_failed', answer: terse(500), error };
}

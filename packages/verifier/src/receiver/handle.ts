import type { Setback } from '../inbox/contract.js';
import { InboxError } from '../inbox/inbox-error.js';
import type { Lease } from '../inbox/lease.js';
import type { Webhook } from '../verify/webhook.js';
import { type Answer, toAnswer } from './answer.js';
import { failed, type Verdict } from './verdict.js';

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
export type WebhookHandler<Request = unknown, Tx = undefined, Payload = unknown> = (
  webhook: Webhook<Payload>,
  context: HandlerContext<Request, Tx>,
) => unknown;

/** A class, so that the getters cost nothing per request. */
export class Context<Request, Tx> implements HandlerContext<Request, Tx> {
  readonly source: string | undefined;
  readonly #request: Request;
  #gaveRequest = false;
  readonly #lease: Lease<Tx> | undefined;
  #neverAborted: AbortSignal | undefined;

  constructor(request: Request, source: string | undefined, lease?: Lease<Tx>) {
    this.#request = request;
    this.source = source;
    this.#lease = lease;
  }

  /** Whether the handler took the framework's request, through which it can answer by itself. */
  static gaveRequest<Request, Tx>(context: Context<Request, Tx>): boolean {
    return context.#gaveRequest;
  }

  get request(): Request {
    this.#gaveRequest = true;
    return this.#request;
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

/** Runs the handler. `accepted` is the answer if it gives none. Never rejects. */
export async function handle(run: () => unknown, accepted: Answer): Promise<Verdict> {
  try {
    const answer = await toAnswer(await run(), accepted);
    if (answer.status < 300) return { reason: 'handled', answer };
    return { reason: 'handler_declined', answer };
  } catch (error) {
    return failed(error);
  }
}

interface Settling {
  accepted: Answer;
  /** Hears of a handler that fails after the lease is lost. */
  reportLate(verdict: Verdict): void;
  /** For a stored event: what follows a failure. */
  setback?(verdict: Verdict): Setback;
}

/** Runs the handler and settles its lease. Never rejects. */
export async function handleLeased<Tx>(
  lease: Lease<Tx>,
  run: () => unknown,
  { accepted, reportLate, setback }: Settling,
): Promise<Verdict> {
  const running = handle(run, accepted);
  const first = await Promise.race([lease.lost, running]);
  if (first instanceof InboxError) {
    // Not released while the handler may still be writing: what is left of the lease is its time to stop.
    void running.then((late) => {
      if (late.reason === 'handler_failed' && late.error?.cause !== first) reportLate(late);
      return lease.release(setback?.(failed(first)));
    });
    return failed(first);
  }
  if (first.reason !== 'handled') {
    await lease.release(setback?.(first));
    return first;
  }
  return lease.complete((error) => setback?.(failed(error))).then(() => first, failed);
}

import type { Lease } from '../inbox/lease.js';
import type { Webhook } from '../verify/webhook.js';

/** A handler's second argument. */
export interface HandlerContext<Request = unknown, Tx = undefined, Owner = undefined> {
  /** The framework's own request. Its body is already read. */
  readonly request: Request;
  /** The endpoint's or the tenant's name in the inbox. */
  readonly source: string | undefined;
  /** The `tenant` that `resolve` returned. */
  readonly tenant: Owner;
  /** Aborts when the lease is lost, after which this run cannot complete the event. */
  readonly signal: AbortSignal;
  /** This run's number among those of its event, from 1. Always 1 with no inbox. */
  readonly attempt: number;
  /** When the inbox first saw the event. */
  readonly firstSeenAt: Date | undefined;
  /** With a SQL inbox, commits your writes together with the event's completion. */
  readonly tx: Tx;
}

/** Returns nothing for 200, or else a `HandlerResponse` or a Web `Response`. */
export type WebhookHandler<Request = unknown, Tx = undefined, Payload = unknown, Owner = undefined> = (
  webhook: Webhook<Payload>,
  context: HandlerContext<Request, Tx, Owner>,
) => unknown;

/** A handler as the receiver holds it, once the caller's types have done their work. */
export type AnyHandler = WebhookHandler<unknown, unknown, unknown, unknown>;

/** A class, so that the getters cost nothing per request. */
export class Context implements HandlerContext<unknown, unknown, unknown> {
  readonly source: string | undefined;
  readonly tenant: unknown;
  readonly #request: unknown;
  #gaveRequest = false;
  readonly #lease: Lease<unknown> | undefined;
  #neverAborted: AbortSignal | undefined;

  constructor(request: unknown, source: string | undefined, tenant: unknown, lease?: Lease<unknown>) {
    this.tenant = tenant;
    this.#request = request;
    this.source = source;
    this.#lease = lease;
  }

  /** Whether the handler took the framework's request, through which it can answer by itself. */
  static gaveRequest(context: Context): boolean {
    return context.#gaveRequest;
  }

  get request(): unknown {
    this.#gaveRequest = true;
    return this.#request;
  }

  get signal(): AbortSignal {
    if (this.#lease) return this.#lease.signal;
    this.#neverAborted ??= new AbortController().signal;
    return this.#neverAborted;
  }

  get attempt(): number {
    return this.#lease?.attempt ?? 1;
  }

  get firstSeenAt(): Date | undefined {
    return this.#lease && new Date(this.#lease.firstSeenMs);
  }

  get tx(): unknown {
    return this.#lease?.tx;
  }
}

import { requireOption } from '@hookseal/protocol';
import { announceArrival } from '../inbox/arrivals.js';
import { acquire, Lease } from '../inbox/lease.js';
import { timeLimited } from '../inbox/time-limit.js';
import { signedHandshake, unsignedHandshake } from '../verify/handshake.js';
import type { WebhookRequest } from '../verify/request.js';
import { validate } from '../verify/schema.js';
import { describeWebhook } from '../verify/stored.js';
import type { Webhook } from '../verify/webhook.js';
import { type Answer, retryLater, terse } from './answer.js';
import { Context, handle, handleLeased, type WebhookHandler } from './handle.js';
import { type DedupeKey, identify } from './identity.js';
import { checkOptions, type ReceiverOptions } from './options.js';
import { createReporter } from './outcome.js';
import { createUrlMapper } from './public-url.js';
import { ReceiverError } from './receiver-error.js';
import { checkHandler, type Handler, routeOf } from './routes.js';
import { createEndpoint, resolveEndpoint } from './tenants.js';
import { refused, type Verdict } from './verdict.js';

/** A request, as a framework's adapter supplies it. `url` is absolute, with the path and query as received. */
export interface IncomingWebhook<Request> extends Omit<WebhookRequest, 'body'> {
  /** The framework's own request, for `resolve` and the handler. */
  request: Request;
  /** The exact bytes. A stream need not be read past `maxBytes`: reject with a `ReceiverError` instead. */
  readBody(maxBytes: number): Uint8Array | Promise<Uint8Array>;
  /** Where `request` leads to the response: the status that has been sent on it, if any. */
  sentStatus?(): number | undefined;
}

export interface Receiver<Request = unknown, Tx = undefined, Payload = unknown> {
  /**
   * Resolves, once the inbox is settled, to the answer to send. Never rejects. The handler is not called for a
   * handshake or a duplicate, nor in store mode.
   */
  receive(incoming: IncomingWebhook<Request>, handler?: Handler<Request, Tx, Payload>): Promise<Answer>;
  /** For adapters: whether `incoming.url` is ever read. Some frameworks take longer to give it than an HMAC takes. */
  readonly readsUrl: boolean;
  /** For adapters: throws now, rather than at the first request, if the user's handler does not suit this receiver. */
  checkHandler(handler: unknown, options: { required: boolean }): void;
}

/**
 * The pipeline under every framework's `verifyWebhook()`: read, verify, handshake, validate, claim, handle, settle.
 *
 * @example
 * const receiver = createReceiver({ secret, inbox: sqliteInbox(db), source: 'billing' });
 * const { status, headers, body } = await receiver.receive(
 *   { request, headers: request.headers, readBody: () => bytes },
 *   async (webhook) => fulfil(webhook.payload),
 * );
 */
export function createReceiver<Request = unknown, Tx = undefined, Payload = unknown>(
  options: ReceiverOptions<Request, Tx, Payload>,
): Receiver<Request, Tx, Payload> {
  const { scheme, maxBodyBytes, policy, queue } = checkOptions(options);
  const fixed = options.resolve ? undefined : createEndpoint(options, options);
  const { inbox, schema } = options;
  const dedupeKey = options.dedupeKey as DedupeKey | undefined;
  const publicUrlOf = createUrlMapper(options.publicUrl);
  const report = createReporter(options);
  const accepted = terse(scheme.successStatus ?? 200);

  async function run(
    handler: WebhookHandler<Request, Tx>,
    webhook: Webhook,
    incoming: IncomingWebhook<Request>,
    source: string | undefined,
  ): Promise<Verdict> {
    const { request } = incoming;
    if (!inbox || source === undefined) return handle(() => handler(webhook, new Context(request, source)), accepted);
    const claim = await acquire(inbox, source, await identify(webhook, scheme, dedupeKey), policy);
    if (claim instanceof Lease) {
      const context = new Context(request, source, claim);
      const runHandler = async () => {
        const result = await handler(webhook, context);
        // Completed, an event whose handler sent a failure would never run again. A timeout's answer is not its own.
        const status = Context.gaveRequest(context) && incoming.sentStatus?.();
        return status && status >= 300 ? { status } : result;
      };
      return handleLeased(claim, runHandler, {
        accepted,
        reportLate: (late) => report(late, source, webhook),
      });
    }
    if (claim.state === 'completed') return { reason: 'duplicate', answer: accepted };
    return { reason: 'in_progress', answer: retryLater(claim.leaseLeftMs) };
  }

  async function dispose(
    webhook: Webhook,
    incoming: IncomingWebhook<Request>,
    source: string | undefined,
    handler: Handler<Request, Tx, Payload> | undefined,
  ): Promise<Verdict> {
    const reply = scheme.handshake && (await signedHandshake(webhook));
    if (reply) return { reason: 'handshake', answer: reply };

    if (inbox && queue !== undefined && source !== undefined) {
      if (schema) await validate(webhook, schema);
      const identity = await identify(webhook, scheme, dedupeKey);
      const meta = describeWebhook(webhook, scheme, incoming.headers);
      const isNew = await timeLimited(() => inbox.store({ queue, source, identity, meta, body: webhook.body }));
      if (isNew) announceArrival(inbox);
      return { reason: isNew ? 'stored' : 'duplicate', answer: accepted };
    }

    // Routed first: a schema of the types that are handled would refuse the others, and the sender would retry them.
    const route = routeOf(handler, webhook, scheme);
    if (!route) return { reason: 'ignored', answer: accepted };
    if (schema) await validate(webhook, schema);
    return run(route, webhook, incoming, source);
  }

  return {
    readsUrl: Boolean(scheme.needsUrl || scheme.handshake),

    async receive(incoming, handler) {
      let source = fixed?.source;
      let webhook: Webhook | undefined;
      let verdict: Verdict;
      try {
        const { request, headers, method } = incoming;
        const body = await incoming.readBody(maxBodyBytes);
        if (body.length > maxBodyBytes) throw ReceiverError.tooLarge(maxBodyBytes);
        const endpoint = fixed ?? (await resolveEndpoint(options, request));
        source = endpoint.source;
        const message = { body, headers, method, url: publicUrlOf(incoming.url, request) };
        const reply = scheme.handshake && (await unsignedHandshake(scheme, message, endpoint.verifyToken));
        if (reply) {
          verdict = { reason: 'handshake', answer: reply };
        } else {
          webhook = await endpoint.verifier.verify(message);
          verdict = await dispose(webhook, incoming, source, handler);
        }
      } catch (error) {
        verdict = refused(error);
      }
      report(verdict, source, webhook);
      return verdict.answer;
    },

    checkHandler(handler, { required }) {
      if (queue !== undefined) {
        requireOption(
          handler === undefined,
          "In store mode a worker runs the handler: pass it to createWorker()'s start().",
        );
      } else if (required || handler !== undefined) checkHandler(handler);
    },
  };
}

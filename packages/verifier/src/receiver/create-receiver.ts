import { WebhookError, type WebhookErrorCode } from '@hookseal/protocol';
import { InboxError } from '../inbox/inbox-error.js';
import { acquire, Lease } from '../inbox/lease.js';
import type { WebhookRequest } from '../verify/request.js';
import type { Webhook } from '../verify/webhook.js';
import { type Answer, retryLater, terse } from './answer.js';
import { Context, failed, handle, handleLeased, type Verdict, type WebhookHandler } from './handle.js';
import { identify } from './identity.js';
import { checkOptions, type ReceiverOptions } from './options.js';
import { createReporter } from './outcome.js';
import { ReceiverError } from './receiver-error.js';
import { createEndpoint, resolveEndpoint } from './tenants.js';

/** A request, as a framework's adapter supplies it. */
export interface IncomingWebhook<Request> extends Omit<WebhookRequest, 'body'> {
  /** The framework's own request, for `resolve` and the handler. */
  request: Request;
  /** The exact bytes. A stream need not be read past `maxBytes`: reject with a `ReceiverError` instead. */
  readBody(maxBytes: number): Uint8Array | Promise<Uint8Array>;
}

export interface Receiver<Request = unknown, Tx = undefined> {
  /** Resolves, once the inbox is settled, to the answer to send. Never rejects. */
  receive(incoming: IncomingWebhook<Request>, handler: WebhookHandler<Request, Tx>): Promise<Answer>;
}

/**
 * The pipeline under every framework's `verifyWebhook()`: read, verify, claim, handle, settle.
 *
 * @example
 * const receiver = createReceiver({ secret, inbox: sqliteInbox(db), source: 'billing' });
 * const { status, headers, body } = await receiver.receive(
 *   { request, headers: request.headers, readBody: () => bytes },
 *   async (webhook) => fulfil(webhook.payload),
 * );
 */
export function createReceiver<Request = unknown, Tx = undefined>(
  options: ReceiverOptions<Request, Tx>,
): Receiver<Request, Tx> {
  const { scheme, maxBodyBytes, policy } = checkOptions(options);
  const fixed = options.resolve ? undefined : createEndpoint(options, options);
  const { inbox, dedupeKey } = options;
  const reportOutcome = createReporter(options);

  function report({ reason, answer, error }: Verdict, source?: string, webhook?: Webhook): void {
    const { id, keyId, signatureVersion } = webhook ?? {};
    reportOutcome({ reason, status: answer.status, error, source, id, keyId, signatureVersion });
  }

  async function claimAndHandle(
    webhook: Webhook,
    request: Request,
    source: string | undefined,
    handler: WebhookHandler<Request, Tx>,
  ): Promise<Verdict> {
    if (!inbox || source === undefined) return handle(() => handler(webhook, new Context(request, source)));
    const claim = await acquire(inbox, source, await identify(webhook, scheme, dedupeKey), policy);
    if (claim instanceof Lease) {
      const run = () => handler(webhook, new Context(request, source, claim));
      return handleLeased(claim, run, (late) => report(late, source, webhook));
    }
    if (claim.state === 'completed') return { reason: 'duplicate', answer: terse(200) };
    return { reason: 'in_progress', answer: retryLater(claim.leaseLeftMs) };
  }

  return {
    async receive(incoming, handler) {
      let source = fixed?.source;
      let webhook: Webhook | undefined;
      let verdict: Verdict;
      try {
        const { request, headers, url, method } = incoming;
        const body = await incoming.readBody(maxBodyBytes);
        if (body.length > maxBodyBytes) throw ReceiverError.tooLarge(maxBodyBytes);
        const endpoint = fixed ?? (await resolveEndpoint(options, request));
        source = endpoint.source;
        webhook = await endpoint.verifier.verify({ body, headers, url, method });
        verdict = await claimAndHandle(webhook, request, source, handler);
      } catch (error) {
        verdict = refused(error);
      }
      report(verdict, source, webhook);
      return verdict.answer;
    },
  };
}

const OUR_MISTAKES = new Set<WebhookErrorCode>([
  'body_already_parsed',
  'invalid_argument',
  'invalid_option',
  'invalid_secret',
]);

function refused(error: unknown): Verdict {
  if (error instanceof InboxError) return failed(error);
  if (error instanceof ReceiverError) return { reason: error.code, answer: terse(error.status), error };
  if (error instanceof WebhookError) {
    return { reason: error.code, answer: terse(OUR_MISTAKES.has(error.code) ? 500 : 401), error };
  }
  return refused(new ReceiverError('internal_error', 'The request could not be verified.', { cause: error }));
}

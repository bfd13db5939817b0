import { requireOption, standard } from '@hookseal/protocol';
import { challengeReply, signedHandshake, unsignedHandshake } from '../verify/handshake.js';
import { headerLookup, type WebhookRequest } from '../verify/request.js';
import type { Webhook } from '../verify/webhook.js';
import type { Answer } from './answer.js';
import { batchWork, itemsToRun, type Occasion, workFor } from './dispatch.js';
import { identify, replayGuards, uniqueIdentity } from './identity.js';
import { runOnce } from './leased.js';
import { type AnyOptions, checkOptions, type ReceiverOptions } from './options.js';
import { createReporter } from './outcome.js';
import { isOwnBatch, OwnBatches } from './own-batch.js';
import { createUrlMapper, refuseFragment, sameUrls } from './public-url.js';
import { isSalvaged, readingsOf, type SalvagedBody, verifyAny } from './readings.js';
import { ReceiverError } from './receiver-error.js';
import type { Handler } from './route-types.js';
import { checkHandler } from './routes.js';
import { storeEvent } from './store-event.js';
import { createEndpoint, resolveEndpoint } from './tenants.js';
import { termsOf } from './terms.js';
import { refused, type Verdict } from './verdict.js';

/** GitHub's and GitLab's limit. It holds until `resolve` has chosen a scheme. Only inbound mail needs more. */
const ANY_SCHEME_BODY_BYTES = 25 * 1024 * 1024;

/** A request, as a framework's adapter supplies it. `url` is absolute, with the path and query as received. */
export interface IncomingWebhook<Request> extends Omit<WebhookRequest, 'body'> {
  /** The framework's own request, for `resolve` and the handler. */
  request: Request;
  /**
   * The exact bytes, still compressed if they came so, or else what survives of them. A stream need not be read past
   * `maxBytes`: reject with a `ReceiverError` instead.
   */
  readBody(maxBytes: number): Uint8Array | SalvagedBody | Promise<Uint8Array | SalvagedBody>;
  /** Set where the platform does not keep the order of the query's names. */
  isQueryUnordered?: boolean;
  /** Where `request` leads to the response: the status that has been sent on it, if any. */
  sentStatus?(): number | undefined;
}

/** What `createReceiver()` returns. */
export interface Receiver<Request = unknown, Tx = undefined, Payload = unknown, Owner = undefined> {
  /**
   * Resolves, once the inbox is settled, to the answer to send. Never rejects. The handler is not called for a
   * handshake or a duplicate, nor in store mode.
   */
  receive(incoming: IncomingWebhook<Request>, handler?: Handler<Request, Tx, Payload, Owner>): Promise<Answer>;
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
export function createReceiver<Request = unknown, Tx = undefined, Payload = unknown, Owner = undefined>(
  given: ReceiverOptions<Request, Tx, Payload, Owner>,
): Receiver<Request, Tx, Payload, Owner> {
  const options = given as AnyOptions;
  const { queue } = checkOptions(options);
  const { inbox, schema, dedupeKey, scheme = standard } = options;
  const usual = termsOf(options, scheme);
  const fixed = options.resolve ? undefined : createEndpoint(options, usual, options);
  const isSchemeKnown = Boolean(fixed || options.scheme);
  const readLimit = isSchemeKnown ? usual.maxBodyBytes : (options.maxBodyBytes ?? ANY_SCHEME_BODY_BYTES);
  const publicUrlOf = createUrlMapper(options.publicUrl);
  const report = createReporter(options, options.metrics?.forReceiver(options, queue));
  const batches = new OwnBatches();

  async function runInline(occasion: Occasion, webhook: Webhook): Promise<Verdict> {
    const { terms, source } = occasion;
    const items = itemsToRun(occasion, webhook);
    const found = items ? undefined : workFor(occasion, webhook);
    const whole = found instanceof Promise ? await found : found;
    const ignored: Verdict = { reason: 'ignored', answer: terms.accepted };
    if (!inbox || source === undefined) {
      return (items ? batchWork(occasion, webhook, items, '') : whole)?.(undefined) ?? ignored;
    }
    const settling = { terms, source, webhook, report };
    if (!items && !whole) {
      // A proof that does not cover the body is still recorded as used. Otherwise it could be replayed with another
      // body.
      const guards = terms.scheme.coversBody === false ? await replayGuards(webhook, terms.scheme) : [];
      return runOnce(inbox, guards, async () => ignored, settling);
    }

    const identities = await identify(webhook, terms.scheme, dedupeKey);
    if (identities.length === 0) identities.push(uniqueIdentity());
    const work = whole ?? batchWork(occasion, webhook, items ?? [], identities.at(-1) as string);
    return runOnce(inbox, identities, work, settling);
  }

  return {
    readsUrl: Boolean(!fixed || scheme.needsUrl || scheme.handshake || 'checkWith' in scheme),

    async receive(incoming, handler) {
      let source = fixed?.source;
      let webhook: Webhook | undefined;
      let verdict: Verdict;
      try {
        const { request, headers, method, sentStatus } = incoming;
        const read = await incoming.readBody(readLimit);
        const encoding = headerLookup(headers)('content-encoding');
        const readings = encoding || isSalvaged(read) ? await readingsOf(read, encoding, readLimit) : undefined;
        const body = readings ? readings.all[0].body : (read as Uint8Array);
        if (body.length > readLimit) throw ReceiverError.tooLarge(readLimit);
        const endpoint = fixed ?? (await resolveEndpoint(options, usual, incoming, body));
        const { terms, tenant } = endpoint;
        source = endpoint.source;
        if (body.length > terms.maxBodyBytes) throw ReceiverError.tooLarge(terms.maxBodyBytes);

        if (terms.scheme.needsUrl) refuseFragment(incoming.url);
        const message = { body, headers, method, url: publicUrlOf(incoming.url, request) };
        const { handshake } = terms.scheme;
        let reply = handshake && (await unsignedHandshake(terms.scheme, message, endpoint.verifyToken));
        if (!reply) {
          const hints = { sameUrls: () => sameUrls(message.url ?? '', options.publicUrl, incoming.isQueryUnordered) };
          const found = readings
            ? verifyAny(readings, terms.scheme, ({ body, inflated }) =>
                endpoint.authenticate({ ...message, body }, { ...hints, inflated }),
              )
            : endpoint.authenticate(message, hints);
          webhook = found instanceof Promise ? await found : found;
          const replying = challengeReply(webhook) ?? (handshake && signedHandshake(webhook));
          reply = replying && (await replying);
        }
        const occasion = { terms, handler, schema, inbox, report, source, request, tenant, sentStatus };
        const take = (event: Webhook) =>
          queue === undefined
            ? runInline(occasion, event)
            : storeEvent(occasion, event, headers, { ...options, queue });
        if (reply || !webhook) verdict = { reason: 'handshake', answer: reply ?? terms.accepted };
        else verdict = await (isOwnBatch(occasion, webhook) ? batches.receive(occasion, webhook, take) : take(webhook));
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
      } else if (required || handler !== undefined) checkHandler(handler, isSchemeKnown ? scheme : undefined);
      // With no handler of the user's, the framework's next route is the handler.
      else batches.takesOneAtATime = true;
    },
  };
}

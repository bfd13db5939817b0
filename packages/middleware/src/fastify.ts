import type { IncomingHttpHeaders } from 'node:http';
import { Readable } from 'node:stream';
import { type Answer, createReceiver, type Handler, type ReceiverOptions, type Webhook } from '@hookseal/verifier';
import type { FastifyReply, FastifyRequest, preParsingHookHandler, preValidationHookHandler } from 'fastify';
import { readRawBody } from './node-http/raw-body.js';
import { absoluteUrl } from './request/absolute-url.js';
import type { Body } from './request/salvage.js';
import { needsStatus, receivingBefore } from './route/callback-route.js';
import type { WebhookContext } from './route/context.js';
import { answerAfterHangUp } from './route/fastify-hang-up.js';

export type { WebhookContext };

declare module 'fastify' {
  interface FastifyRequest {
    /** The verified webhook. Set only by the middleware form of `verifyWebhook()`. */
    webhook: Webhook;
    /** Its source, abort signal and first-seen time. */
    webhookContext: WebhookContext<unknown>;
  }
}

/** Route options that go before a handler of your own. */
export interface WebhookHooks {
  /** Keeps the body from Fastify's parsers. In the middleware form, it also verifies the request. */
  preParsing: preParsingHookHandler;
  /** Restores the headers that `preParsing` hid from the parsers. */
  preValidation: preValidationHookHandler;
}

/** Route options that are the whole route. */
export interface WebhookRoute extends WebhookHooks {
  /** Verifies the request, runs your handler and answers. */
  handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown>;
}

const KEEP_THE_BYTES = 'Have the hook that reads the request skip this route, or leave the bytes in request.rawBody.';
const NO_BODY = { 'content-type': undefined, 'content-length': undefined, 'transfer-encoding': undefined };
const UNPARSED = Symbol('unparsed');

type UnparsedRequest = FastifyRequest & { [UNPARSED]: { stream: Readable; headers: IncomingHttpHeaders } };

/**
 * Route options that verify a webhook on its raw bytes and, with an `inbox`, never run a completed event again.
 * Fastify's parsers and `bodyLimit` do not apply to this route, and are unchanged for the others.
 *
 * Alone, they set `request.webhook`, and the status that your route sends settles the event. Given a handler, they are
 * the whole route, and settle the event before any byte is answered.
 *
 * @example
 * app.post('/hooks', verifyWebhook({ secret }), async (request) => ({ received: request.webhook.id }));
 * @example
 * app.post('/hooks', verifyWebhook({ secret }, async (webhook) => fulfil(webhook.payload)));
 */
export function verifyWebhook<Tx = undefined, Payload = unknown, Owner = undefined>(
  options: ReceiverOptions<FastifyRequest, Tx, Payload, Owner>,
  handler: Handler<FastifyRequest, Tx, Payload, Owner>,
): WebhookRoute;
/**
 * A whole route that verifies a webhook on its raw bytes, and stores it in the `inbox` for a worker to run.
 *
 * @example
 * app.post('/hooks', verifyWebhook({ secret, inbox, source: 'billing', mode: 'store' }));
 */
export function verifyWebhook<Tx = undefined, Payload = unknown, Owner = undefined>(
  options: ReceiverOptions<FastifyRequest, Tx, Payload, Owner> & { mode: 'store' },
): WebhookRoute;
/**
 * Route options that verify a webhook on its raw bytes and set `request.webhook`. The status that your route sends
 * settles the event.
 *
 * @example
 * app.post('/hooks', verifyWebhook({ secret }), async (request) => ({ received: request.webhook.id }));
 */
export function verifyWebhook<Tx = undefined, Payload = unknown, Owner = undefined>(
  options: ReceiverOptions<FastifyRequest, Tx, Payload, Owner>,
): WebhookHooks;
export function verifyWebhook<Tx, Payload, Owner>(
  options: ReceiverOptions<FastifyRequest, Tx, Payload, Owner>,
  handler?: Handler<FastifyRequest, Tx, Payload, Owner>,
): WebhookHooks | WebhookRoute {
  const receiver = createReceiver(options);
  receiver.checkHandler(handler, { required: false });

  const incomingOf = (request: FastifyRequest, readBody: (maxBytes: number) => Body | Promise<Body>) => ({
    request,
    headers: request.headers,
    method: request.method,
    url: receiver.readsUrl ? absoluteUrl(request.protocol, request.host, request.originalUrl) : undefined,
    readBody,
  });

  if (handler || options.mode === 'store') {
    return {
      preParsing(request, _reply, stream, done) {
        hideBody(request, stream);
        done();
      },
      preValidation: showBody,
      async handler(request, reply) {
        const { stream } = (request as UnparsedRequest)[UNPARSED];
        const incoming = incomingOf(request, (maxBytes) => readRawBody(stream, request, maxBytes, KEEP_THE_BYTES));
        return send(reply, await receiver.receive(incoming, handler));
      },
    };
  }

  const receiveBefore = receivingBefore(receiver, options);
  return {
    // The first hook verifies, and the second throws without it. So a route that replaces either hook cannot run unverified.
    preParsing(request, reply, stream, done) {
      let read: Body | Promise<Body> | undefined;
      const incoming = incomingOf(request, (maxBytes) => {
        read = readRawBody(stream, request, maxBytes, KEEP_THE_BYTES);
        return read;
      });
      receiveBefore(incoming, reply.raw, (webhook, context) => {
        request.webhook = webhook;
        request.webhookContext = context;
        hideBody(request, stream);
        if (needsStatus(options)) answerAfterHangUp(reply);
        done(null, playedAgain(read, webhook.body));
      })
        .then((answer) => void (answer && send(reply, answer)))
        .catch(done);
    },
    preValidation: showBody,
  };
}

// Parsers belong to a whole plugin, and a route cannot opt out. But none runs for a request that seems to have no body.
function hideBody(request: FastifyRequest, stream: Readable): void {
  (request as UnparsedRequest)[UNPARSED] = { stream, headers: request.headers };
  request.headers = NO_BODY;
}

const showBody: preValidationHookHandler = (request, _reply, done) => {
  const { headers } = (request as UnparsedRequest)[UNPARSED];
  // Fastify merges assigned headers over the raw ones on every read, so none are assigned unless they differ.
  (request as { headers: unknown }).headers = headers === request.raw.headers ? undefined : headers;
  done();
};

/**
 * Gives a new stream of the body. A plugin's later hook, such as one that keeps raw bodies, would wait for ever on the
 * stream that was already read.
 */
function playedAgain(read: Body | Promise<Body> | undefined, verified: Uint8Array): Readable {
  return new Readable({
    async read() {
      // The bytes as they arrived, since the later hook may inflate them itself.
      const body = await read;
      this.push(body instanceof Uint8Array ? body : verified);
      this.push(null);
    },
  });
}

// The body is sent as bytes, or left out: Fastify adds a charset to the type of JSON text, and drops the type of a 204 that has a body.
function send(reply: FastifyReply, { status, headers, body }: Answer): FastifyReply {
  if (reply.sent) return reply;
  return reply
    .code(status)
    .headers(headers)
    .send(body.length > 0 ? Buffer.from(body) : undefined);
}

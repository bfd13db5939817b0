import { createReceiver, type Handler, type ReceiverOptions, type Webhook } from '@hookseal/verifier';
import type { Context, Middleware } from 'koa';
import { readRawBody } from './node-http/raw-body.js';
import { copyAnswer } from './node-http/watch-response.js';
import { absoluteUrl } from './request/absolute-url.js';
import { receiveAround } from './route/awaited-route.js';
import type { WebhookContext } from './route/context.js';
import { copyKoaAnswer } from './route/koa-answer.js';

export type { WebhookContext };

const KEEP_THE_BYTES = 'Mount verifyWebhook() before the body parser.';

/**
 * Verifies a webhook on its raw bytes and, with an `inbox`, never runs a completed event again.
 *
 * Alone, it sets `ctx.state.webhook`, and the status that later middleware sets settles the event. Given a handler, it
 * is the whole route. Both forms settle the event before any byte is answered.
 *
 * @example
 * router.post('/hooks', verifyWebhook({ secret }), (ctx) => {
 *   console.log(ctx.state.webhook.payload);
 *   ctx.status = 200;
 * });
 * @example
 * router.post('/hooks', verifyWebhook({ secret }, async (webhook) => fulfil(webhook.payload)));
 */
export function verifyWebhook<Tx = undefined, Payload = unknown, Owner = undefined>(
  options: ReceiverOptions<Context, Tx, Payload, Owner>,
  handler?: Handler<Context, Tx, Payload, Owner>,
): Middleware<{ webhook: Webhook<Payload>; webhookContext: WebhookContext<Owner> }> {
  const receiver = createReceiver(options);
  receiver.checkHandler(handler, { required: false });

  return async (ctx, next) => {
    // Koa's status starts as 404, so only this flag shows that a handler has set 404 itself.
    const isSet = (): unknown => Object(ctx.response)._explicitStatus;
    const [statusBefore, wasSet] = [ctx.status, isSet()];
    // A handler can fail in Koa's own way, by setting `ctx.status`. The event must then be left to its retry.
    const hasSetFailure = () => ctx.status >= 300 && (ctx.status !== statusBefore || isSet() !== wasSet);
    const incoming = {
      request: ctx,
      headers: ctx.headers,
      method: ctx.method,
      url: receiver.readsUrl ? absoluteUrl(ctx.protocol, ctx.host, ctx.originalUrl) : undefined,
      readBody: (maxBytes: number) => readRawBody(ctx.req, ctx.request, maxBytes, KEEP_THE_BYTES),
      sentStatus: handler && (() => (ctx.headerSent || hasSetFailure() ? ctx.status : undefined)),
    };
    const answer = await (handler
      ? receiver.receive(incoming, handler)
      : receiveAround(receiver, incoming, async (webhook, context) => {
          ctx.state.webhook = webhook;
          ctx.state.webhookContext = context;
          // A body parser that comes later would fail on the stream, which is now read.
          ctx.disableBodyParser = true;
          // A route may bypass Koa and write the response itself.
          const written = options.inbox && copyAnswer(ctx.res);
          await next();
          if (written && ctx.res.writableEnded) return written();
          return written && ctx.respond !== false && ctx.status < 300 ? copyKoaAnswer(ctx) : { status: ctx.status };
        }));
    if (!answer || (handler && answer.status < 300 && hasSetFailure())) return;
    // If this replaces the route's own answer, that answer's encoding no longer applies.
    if (ctx.body !== undefined) ctx.remove('content-encoding');
    ctx.body = Buffer.from(answer.body);
    ctx.status = answer.status;
    ctx.set(answer.headers);
    // Koa has dropped the body of a status such as 204, and would drop the content type that Discord needs there too.
    if (ctx.body === null && answer.headers['content-type']) ctx.flushHeaders();
  };
}

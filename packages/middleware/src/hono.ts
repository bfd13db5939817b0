import {
  createReceiver,
  type Handler,
  type HandlerResponse,
  type ReceiverOptions,
  type Webhook,
} from '@hookseal/verifier';
import type { Context, MiddlewareHandler } from 'hono';
import type { StatusCode } from 'hono/utils/http-status';
import { readHonoBody } from './fetch/hono-body.js';
import { keepUntyped, receivedUrl } from './fetch/node-server.js';
import { responseBody, responseHeaders } from './fetch/response.js';
import { receiveAround } from './route/awaited-route.js';
import type { WebhookContext } from './route/context.js';
import { RouteAnswer } from './route/route-answer.js';

export type { WebhookContext };

/**
 * Verifies a webhook on its raw bytes and, with an `inbox`, never runs a completed event again.
 *
 * Alone, it is middleware: it sets `c.var.webhook`, and the status that your route returns settles the event. Given a
 * handler, it is the whole route. Both forms settle the event before any byte is answered.
 *
 * @example
 * app.post('/hooks', verifyWebhook({ secret }), (c) => c.json({ received: c.var.webhook.id }));
 * @example
 * app.post('/hooks', verifyWebhook({ resolve: (c) => ({ secret: c.env.WEBHOOK_SECRET }) }, handler));
 */
export function verifyWebhook<Tx = undefined, Payload = unknown, Owner = undefined>(
  options: ReceiverOptions<Context, Tx, Payload, Owner>,
  handler?: Handler<Context, Tx, Payload, Owner>,
): MiddlewareHandler<{ Variables: { webhook: Webhook<Payload>; webhookContext: WebhookContext<Owner> } }> {
  const receiver = createReceiver(options);
  receiver.checkHandler(handler, { required: false });

  return async (c, next) => {
    const incoming = {
      request: c,
      headers: c.req.raw.headers,
      method: c.req.method,
      url: receiver.readsUrl ? receivedUrl(c.req.url, c.env) : undefined,
      readBody: (maxBytes: number) => readHonoBody(c, maxBytes),
    };
    const answer = await (handler
      ? receiver.receive(incoming, handler)
      : receiveAround(receiver, incoming, async (webhook, context) => {
          c.set('webhook', webhook);
          c.set('webhookContext', context);
          await next();
          // Hono has caught the route's error and run onError, which may well answer 200. The event must still fail.
          if (c.error) throw c.error;
          // Hono answers 500 for a route that returns nothing, while `c.res` would make up a 200.
          if (!c.finalized) return { status: 500 };
          return options.inbox ? copyOf(c.res) : { status: c.res.status };
        }).catch((error) => {
          // An error that Hono has already handled is not thrown again, or it would reach onError twice.
          if (error !== c.error) throw error;
        }));
    if (!answer) return;
    // The route's answer is cleared first. Otherwise Hono would copy its headers into this one.
    if (c.finalized) c.res = undefined;
    if (!answer.headers['content-type']) keepUntyped(c.env, answer.status);
    c.res = c.newResponse(responseBody(answer), answer.status as StatusCode, responseHeaders(answer));
  };
}

async function copyOf(response: Response): Promise<HandlerResponse> {
  const { status } = response;
  if (status >= 300 || !response.body || response.body.locked) return { status };
  const { headers, body } = response.clone();
  const answer = new RouteAnswer((name) => headers.get(name));
  if (body) await answer.addStream(body);
  return answer.with(status);
}

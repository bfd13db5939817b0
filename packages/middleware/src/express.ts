import { createReceiver, type Handler, type ReceiverOptions, type Webhook } from '@hookseal/verifier';
import type { Request, RequestHandler } from 'express';
import { readRawBody } from './node-http/raw-body.js';
import { writeAnswer } from './node-http/response.js';
import { absoluteUrl } from './request/absolute-url.js';
import { receivingBefore } from './route/callback-route.js';
import type { WebhookContext } from './route/context.js';

export { captureRawBody } from './node-http/raw-body.js';
export type { WebhookContext };

declare global {
  namespace Express {
    interface Request {
      /** The verified webhook. Set only by the middleware form of `verifyWebhook()`. */
      webhook: Webhook;
      /** Its source, abort signal and first-seen time. */
      webhookContext: WebhookContext<unknown>;
    }
  }
}

const KEEP_THE_BYTES = 'Mount verifyWebhook() before express.json(), or use express.json({ verify: captureRawBody }).';

/**
 * Verifies a webhook on its raw bytes and, with an `inbox`, never runs a completed event again.
 *
 * Alone, it is middleware: it sets `req.webhook`, and the status that your route sends settles the event. Given a
 * handler, it is the whole route, and settles the event before any byte is answered.
 *
 * @example
 * app.post('/hooks', verifyWebhook({ secret }), (req, res) => {
 *   console.log(req.webhook.payload);
 *   res.sendStatus(200);
 * });
 * @example
 * app.post('/hooks', verifyWebhook({ secret, inbox, source: 'billing' }, async (webhook, { signal }) => {
 *   await fulfil(webhook.payload, { signal });
 * }));
 */
export function verifyWebhook<Tx = undefined, Payload = unknown, Owner = undefined>(
  options: ReceiverOptions<Request, Tx, Payload, Owner>,
  handler?: Handler<Request, Tx, Payload, Owner>,
): RequestHandler {
  const receiver = createReceiver(options);
  receiver.checkHandler(handler, { required: false });
  const receiveBefore = receivingBefore(receiver, options);

  return (request, response, next) => {
    // Only Express 4 has param(). Its `host` is deprecated, and drops the port.
    const isExpress4 = 'param' in request;
    const incoming = {
      request,
      headers: request.headers,
      method: request.method,
      url: receiver.readsUrl
        ? absoluteUrl(request.protocol, isExpress4 ? request.headers.host : request.host, request.originalUrl)
        : undefined,
      readBody: (maxBytes: number) => readRawBody(request, request, maxBytes, KEEP_THE_BYTES),
      sentStatus: () => (response.headersSent ? response.statusCode : undefined),
    };
    const received = handler
      ? receiver.receive(incoming, handler)
      : receiveBefore(incoming, response, (webhook, context) => {
          request.webhook = webhook;
          request.webhookContext = context;
          // In Express 4, a later body parser fails on a stream that has been read, unless `_body` tells it to skip.
          if (isExpress4) Object.assign(request, { _body: true });
          next();
        });
    received.then((answer) => answer && writeAnswer(response, answer)).catch(next);
  };
}

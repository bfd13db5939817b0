import {
  createReceiver,
  type HandlerContext,
  type ReceiverOptions,
  type Webhook,
  WebhookError,
  type WebhookHandler,
} from '@hookseal/verifier';
import type { Request, RequestHandler } from 'express';
import { readRawBody } from './node-http/raw-body.js';
import { whenEnded, writeAnswer } from './node-http/response.js';

export { captureRawBody } from './node-http/raw-body.js';

declare global {
  namespace Express {
    interface Request {
      /** The verified webhook. Set only on routes behind `verifyWebhook()`. */
      webhook: Webhook;
      /** Its source, abort signal and first-seen time. Set only by the middleware form of `verifyWebhook()`. */
      webhookContext: Omit<HandlerContext, 'request' | 'tx'>;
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
export function verifyWebhook<Tx = undefined>(
  options: ReceiverOptions<Request, Tx>,
  handler?: WebhookHandler<Request, Tx>,
): RequestHandler {
  if (handler !== undefined && (typeof handler !== 'function' || handler.length > 2)) {
    throw new WebhookError(
      'invalid_option',
      "verifyWebhook()'s handler is a function of (webhook, context). An Express handler goes after verifyWebhook(options).",
    );
  }
  const receiver = createReceiver(options);
  // Replacing `end` slows every later use of the response, so it is done only when someone needs the status.
  const needsStatus = options.inbox !== undefined || options.onOutcome !== undefined;

  return (request, response, next) => {
    let routeAnswers = false;
    const incoming = {
      request,
      headers: request.headers,
      method: request.method,
      url: `${request.protocol}://${request.headers.host}${request.originalUrl}`,
      readBody: (maxBytes: number) => readRawBody(request, maxBytes, KEEP_THE_BYTES),
    };
    receiver
      .receive(incoming, (webhook, context) => {
        request.webhook = webhook;
        if (handler) return handler(webhook, context);
        // A timeout middleware has already asked for a retry, and the route could no longer complete the event.
        if (response.writableEnded && response.statusCode >= 300) return { status: response.statusCode };
        request.webhookContext = context;
        // Only Express 4 has param(). Its parsers, if any come later, fail on a stream that is read but not so marked.
        if ('param' in request) Object.assign(request, { _body: true });
        routeAnswers = true;
        const ended = needsStatus ? whenEnded(response) : undefined;
        next();
        return ended;
      })
      .then((answer) => routeAnswers || writeAnswer(response, answer))
      .catch(next);
  };
}

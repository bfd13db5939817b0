import type { Answer } from '@hookseal/verifier';
import { createReceiver, type Handler, type ReceiverOptions } from '@hookseal/verifier';
import { bodyOf, headersOf, type LambdaEvent, type LambdaValues, urlOf } from './aws/event.js';

export type { LambdaEvent, LambdaValues };

/** The response, as API Gateway, a function URL or a load balancer takes it. */
export interface LambdaResult {
  /** The HTTP status. */
  statusCode: number;
  /** By lower-case name. */
  headers?: Record<string, string>;
  /** In place of `headers`, for a load balancer that has multi-value headers on. */
  multiValueHeaders?: Record<string, string[]>;
  /** Text, or base64 if the body is not UTF-8. */
  body: string;
  /** Whether `body` is base64. */
  isBase64Encoded: boolean;
}

/**
 * An AWS Lambda handler that verifies a webhook on its raw bytes, runs your handler, and settles the event before it
 * returns.
 *
 * @example
 * export const handler = verifyWebhook({ secret }, async (webhook) => fulfil(webhook.payload));
 */
export function verifyWebhook<
  Tx = undefined,
  Payload = unknown,
  Event extends LambdaEvent = LambdaEvent,
  Owner = undefined,
>(
  options: ReceiverOptions<Event, Tx, Payload, Owner>,
  handler?: Handler<Event, Tx, Payload, Owner>,
): (event: Event) => Promise<LambdaResult> {
  const receiver = createReceiver(options);
  receiver.checkHandler(handler, { required: true });

  return async (event) => {
    const incoming = {
      request: event,
      headers: headersOf(event),
      method: event.requestContext?.http?.method ?? event.httpMethod,
      url: receiver.readsUrl ? urlOf(event) : undefined,
      isQueryUnordered: event.rawQueryString === undefined,
      readBody: () => bodyOf(event),
    };
    return resultOf(await receiver.receive(incoming, handler), event);
  };
}

function resultOf({ status, headers, body }: Answer, event: LambdaEvent): LambdaResult {
  const bytes = Buffer.from(body);
  const text = bytes.toString();
  // Text goes as text: a REST API decodes base64 only for the media types that it is told are binary.
  const isBase64Encoded = !bytes.equals(Buffer.from(text));
  const result = { statusCode: status, body: isBase64Encoded ? bytes.toString('base64') : text, isBase64Encoded };
  // A load balancer reads only the form that it sent.
  if (!event.requestContext?.elb || !event.multiValueHeaders) return { ...result, headers: { ...headers } };
  const lists = Object.entries(headers).map(([name, value]) => [name, [value]]);
  return { ...result, multiValueHeaders: Object.fromEntries(lists) };
}

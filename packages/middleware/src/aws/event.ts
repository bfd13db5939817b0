import { absoluteUrl } from '../request/absolute-url.js';
import { bodyConsumed } from '../request/lost-body.js';
import type { Body } from '../request/salvage.js';

/** Headers or parameters by name. AWS sends null when there are none. */
export type LambdaValues<Value> = Record<string, Value | undefined> | null;

/**
 * What is read of an event from a load balancer, or from API Gateway in payload format 1.0 or 2.0. Function URLs send
 * 2.0.
 */
export interface LambdaEvent {
  /** The body, as text or base64. */
  body?: string | null;
  /** Whether `body` is base64. */
  isBase64Encoded?: boolean;
  /** One value for each header. */
  headers?: LambdaValues<string>;
  /** The route's parameters, for `resolve`. */
  pathParameters?: LambdaValues<string>;
  /** Gives the host, the path and the method, and shows whether a load balancer sent the event. */
  requestContext?: { domainName?: string; path?: string; http?: { method: string }; elb?: object };
  /** The path. Format 2.0 only. */
  rawPath?: string;
  /** The query as it was sent. Format 2.0 only. */
  rawQueryString?: string;
  /** The method. This and the fields below are sent only in format 1.0 and by load balancers. */
  httpMethod?: string;
  /** The path. */
  path?: string;
  /** Every value of each header. */
  multiValueHeaders?: LambdaValues<string[]>;
  /** One value for each name in the query. */
  queryStringParameters?: LambdaValues<string>;
  /** Every value of each name in the query. */
  multiValueQueryStringParameters?: LambdaValues<string[]>;
}

const KEEP_THE_BYTES =
  'Use a proxy integration, and no middleware that parses event.body. ' +
  'On a REST API, list the type of a compressed or binary body in its binary media types.';

// Of a repeated header, format 1.0 keeps only the last in `headers`.
export const headersOf = (event: LambdaEvent) => event.multiValueHeaders ?? event.headers ?? {};

export function urlOf(event: LambdaEvent): string {
  // Unlike `path`, the context's includes the stage.
  const path = event.rawPath ?? event.requestContext?.path ?? event.path ?? '/';
  const query = event.rawQueryString ?? rebuiltQuery(event);
  const target = query ? `${path}?${query}` : path;
  if (!event.requestContext?.elb) return absoluteUrl('https', event.requestContext?.domainName, target);
  // A load balancer gives names in lower case, and puts its own value last.
  const last = (name: string) => [headersOf(event)[name]].flat().at(-1);
  return absoluteUrl(last('x-forwarded-proto') === 'http' ? 'http' : 'https', last('host'), target);
}

// API Gateway has decoded the parameters, and a load balancer has not.
function rebuiltQuery(event: LambdaEvent): string {
  const encode = event.requestContext?.elb ? String : encodeURIComponent;
  return Object.entries(event.multiValueQueryStringParameters ?? event.queryStringParameters ?? {})
    .flatMap(([name, values = []]) => [values].flat().map((value) => `${encode(name)}=${encode(value)}`))
    .join('&');
}

export function bodyOf({ body, rawBody, isBase64Encoded }: LambdaEvent & { rawBody?: unknown }): Body {
  // Middleware that parses the body may keep the text beside it.
  const text = typeof (body ?? '') === 'string' ? (body ?? '') : rawBody;
  if (text instanceof Uint8Array) return text;
  if (typeof text !== 'string') throw bodyConsumed(KEEP_THE_BYTES);
  const bytes = Buffer.from(text, isBase64Encoded ? 'base64' : 'utf8');
  // A body that was not UTF-8 and came as text has had bytes replaced.
  return text.includes('\uFFFD') ? { copies: [bytes], guesses: [], lost: bodyConsumed(KEEP_THE_BYTES) } : bytes;
}

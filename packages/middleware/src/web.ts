import { createReceiver, type Handler, type ReceiverOptions, type Resolved, type Unverified } from '@hookseal/verifier';
import { keepUntyped } from './fetch/node-server.js';
import { readWebBody } from './fetch/read-body.js';
import { responseBody, responseHeaders } from './fetch/response.js';

/** The receiver's options. `resolve` can read the request's unverified body, and gets what the platform passed beside it. */
export type WebOptions<Tx, Payload, Rest extends unknown[], Owner = undefined> = Omit<
  ReceiverOptions<Request, Tx, Payload, Owner>,
  'resolve'
> & {
  resolve?: (request: Request, ...rest: Rest) => Resolved<Owner>;
};

/** Next.js checks a route's type by its last signature, which must take a plain `Request`. */
export interface WebRoute<Rest extends unknown[]> {
  (event: { request: Request }): Promise<Response>;
  (request: Request, ...rest: Rest): Promise<Response>;
}

const KEEP_THE_BYTES = 'Pass verifyWebhook() the request before anything reads it, or have that read request.clone().';

/**
 * A route from Web `Request` to `Response` that verifies a webhook on its raw bytes, runs the handler, and settles the
 * event before any byte is answered.
 *
 * @example
 * // Next.js and SvelteKit
 * export const POST = verifyWebhook({ secret: () => process.env.WEBHOOK_SECRET }, handler);
 * @example
 * // Cloudflare Workers
 * export default { fetch: verifyWebhook({ resolve: (request, env: Env) => ({ secret: env.SECRET }) }, handler) };
 */
export function verifyWebhook<Tx = undefined, Payload = unknown, Rest extends unknown[] = unknown[], Owner = undefined>(
  options: WebOptions<Tx, Payload, Rest, Owner>,
  handler?: Handler<Request, Tx, Payload, Owner>,
): WebRoute<Rest> {
  const passed = new WeakMap<Request, Rest>();
  const resolve = options?.resolve;
  const resolveReadable = (request: Request, { body }: Unverified) => {
    makeReadableAgain(request, body);
    return resolve?.(request, ...(passed.get(request) as Rest));
  };
  const receiver = createReceiver(
    (typeof resolve === 'function' ? { ...options, resolve: resolveReadable } : options) as ReceiverOptions<
      Request,
      Tx,
      Payload,
      Owner
    >,
  );
  receiver.checkHandler(handler, { required: true });

  return async (input: Request | { request: Request }, ...rest: unknown[]) => {
    // SvelteKit passes one event, which holds the request.
    const request = 'request' in input ? input.request : input;
    if (resolve) passed.set(request, (request === input ? rest : [input]) as Rest);
    const { headers, method, url } = request;
    const readBody = (maxBytes: number) => readWebBody(request, rest[0], maxBytes, KEEP_THE_BYTES);
    const answer = await receiver.receive({ request, headers, method, url, readBody }, handler);
    if (!answer.headers['content-type']) keepUntyped(rest[0], answer.status);
    return new Response(responseBody(answer), { status: answer.status, headers: responseHeaders(answer) });
  };
}

const READERS = ['arrayBuffer', 'blob', 'bytes', 'formData', 'json', 'text'] as const;

/**
 * Lets a request whose body has been read be read again, from `bytes`. It is changed in place, since a copy would lack
 * what its platform added, such as `nextUrl` or `cf`.
 */
function makeReadableAgain(request: Pick<Request, 'url' | 'method' | 'headers'>, bytes: Uint8Array): void {
  const { url, method, headers } = request;
  const clone = () => new Request(url, { method, headers, body: bytes.length > 0 ? bytes : null });
  const define = (name: string, value: unknown) =>
    Object.defineProperty(request, name, { value, configurable: true, writable: true });
  for (const name of READERS) define(name, () => (clone() as unknown as Record<typeof name, () => unknown>)[name]());
  define('clone', clone);
  Object.defineProperty(request, 'body', { get: () => clone().body, configurable: true });
}

// What @hono/node-server passes beside the Request that it makes.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { playsAgain } from '../node-http/read-stream.js';
import { intercept } from '../route/intercept.js';

interface NodeBindings {
  incoming?: IncomingMessage & { rawBody?: unknown };
  outgoing?: ServerResponse;
}

const bindings = (env: unknown) => env as NodeBindings | undefined;

/** What a platform has left beside the request, if it has read it. */
export const rawBodyBeside = (env: unknown) => bindings(env)?.incoming?.rawBody;

/**
 * Node's request, if the body should be read from it. That is much faster than a Web stream over it, and it is where a
 * platform leaves a body that it has read. It is not used if the app has replaced the server's `Request`, or has opened
 * that request's stream.
 */
export function nodeRequestOf(request: Request, env: unknown): NodeBindings['incoming'] {
  const incoming = bindings(env)?.incoming;
  if (!incoming) return undefined;
  // The server's Request is a stand-in. It holds Node's request and, once its body has been asked for, a real Request.
  const held = Object.getOwnPropertySymbols(request).map((key) => Reflect.get(request, key));
  if (!held.includes(incoming)) return undefined;
  const isOpened = held.some((value) => typeof value === 'object' && value && 'bodyUsed' in value);
  return !isOpened || playsAgain(incoming) ? incoming : undefined;
}

/** A Request normalises its URL. On Node, the server also passes the one that was sent. */
export function receivedUrl(url: string, env: unknown): string {
  const target: unknown = bindings(env)?.incoming?.url;
  if (typeof target !== 'string' || !target.startsWith('/')) return url;
  return url.slice(0, url.indexOf('/', 'https://'.length)) + target;
}

/** Before its version 2, the server gives a content type even to a 204, which some providers then refuse. */
export function keepUntyped(env: unknown, status: number): void {
  const outgoing = bindings(env)?.outgoing;
  if (typeof outgoing?.writeHead !== 'function') return;
  intercept(outgoing, 'writeHead', ([sent, headers], proceed) => {
    if (sent === status) delete (headers as Record<string, unknown> | undefined)?.['content-type'];
    return proceed();
  });
}

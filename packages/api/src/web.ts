import { readWebBody } from './body/web-body.js';
import { createApi } from './core/api.js';
import type { ApiAnswer } from './core/exchange.js';
import { checkOptions } from './host/check-options.js';
import { notFound, pathBelow } from './host/paths.js';
import type { ApiOptions, BasePathOption } from './options.js';

/** `Rest` is whatever the handler is given after the request, such as Hono's context. The hooks get it too. */
export interface WebApiOptions<Rest extends unknown[] = []>
  extends ApiOptions<[request: Request, ...rest: Rest]>,
    BasePathOption {}

/** A fetch handler. A request that is not the API's or the portal's gets a 404. */
export type WebApiHandler<Rest extends unknown[] = []> = (request: Request, ...rest: Rest) => Promise<Response>;

function responseOf({ status, headers, body }: ApiAnswer, method: string): Response {
  // A copy, since a server may add to the headers that it is given.
  return new Response(method === 'HEAD' ? null : (body as string | undefined), { status, headers: { ...headers } });
}

/**
 * Serves a sender's HTTP API and portal as a fetch handler, for Next.js, Hono and the like.
 *
 * @example
 * const webhooks = webhookApi<[Context]>({ sender, basePath: '/webhooks', session: (_request, c) => c.var.session });
 * app.all('/webhooks/*', (c) => webhooks(c.req.raw, c));
 */
export function webhookApi<Rest extends unknown[] = []>(options: WebApiOptions<Rest>): WebApiHandler<Rest> {
  const checked = checkOptions(options, true);
  const api = createApi(checked);
  const { basePath = '' } = checked;
  const { session, clientAddress } = options;

  return async (request, ...rest) => {
    const { pathname, search, host } = new URL(request.url);
    const method = request.method.toUpperCase();
    const path = pathBelow(basePath, pathname);
    if (!path) return responseOf(notFound(basePath), method);

    const onAnswer: (() => void)[] = [];
    const answer = await api(
      {
        method,
        path,
        search: search.slice(1),
        header: (name) => request.headers.get(name) ?? (name === 'host' ? host : undefined),
        address: () => clientAddress?.(request, ...rest) ?? undefined,
        mountUrl: () => basePath,
        readBody: (maxBytes) => readWebBody(request, maxBytes),
        onClose(listener) {
          if (request.signal.aborted) return listener();
          request.signal.addEventListener('abort', listener, { once: true });
          onAnswer.push(listener);
        },
      },
      session && (() => session(request, ...rest)),
    );
    for (const listener of onAnswer) {
      request.signal.removeEventListener('abort', listener);
      if (!request.signal.aborted) listener();
    }
    return responseOf(answer ?? notFound(basePath), method);
  };
}

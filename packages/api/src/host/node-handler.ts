import type { IncomingMessage, ServerResponse } from 'node:http';
import { discardBody, readNodeBody } from '../body/node-body.js';
import { createApi } from '../core/api.js';
import type { ApiAnswer } from '../core/exchange.js';
import type { ApiOptions, BasePathOption } from '../options.js';
import { checkOptions } from './check-options.js';
import { notFound, pathBelow } from './paths.js';

/** A Node request, with the fields that Express adds to it. */
type HostRequest = IncomingMessage & { baseUrl?: string; ip?: string };

function write(res: ServerResponse, { status, headers, body }: ApiAnswer): void {
  // The host's own timeout may have answered first.
  if (res.headersSent) return;
  res.statusCode = status;
  for (const name in headers) res.setHeader(name, headers[name] as string);
  res.end(body);
}

/** The handler for both Express and node:http. */
export function nodeHandler<Req extends IncomingMessage, Res extends ServerResponse>(
  options: ApiOptions<[Req, Res]> & BasePathOption,
  takesBasePath: boolean,
) {
  const checked = checkOptions(options, takesBasePath);
  const api = createApi(checked);
  const { basePath = '' } = checked;
  const { session, clientAddress = (req: HostRequest) => req.ip ?? req.socket.remoteAddress } = options;

  return async (req: Req, res: Res, next?: () => void): Promise<void> => {
    let target = req.url ?? '/';
    // A client that takes the server for a proxy sends a whole URL.
    if (target[0] !== '/') target = target.replace(/^https?:\/\/[^/?]*/i, '');
    const mark = target.indexOf('?');
    const path = pathBelow(basePath, mark < 0 ? target : target.slice(0, mark));
    const answer =
      path &&
      (await api(
        {
          method: req.method ?? 'GET',
          path,
          search: mark < 0 ? '' : target.slice(mark + 1),
          header: (name) => req.headers[name]?.toString(),
          address: () => clientAddress(req, res) ?? undefined,
          mountUrl: () => ((req as HostRequest).baseUrl ?? '') + basePath,
          readBody: (maxBytes) => readNodeBody(req, maxBytes),
          onClose: (listener) => (res.closed ? listener() : void res.once('close', listener)),
        },
        session && (() => session(req, res)),
      ));
    if (!answer && next) return next();
    write(res, answer || notFound(basePath));
    discardBody(req);
  };
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import { readNodeBody } from './body/node-body.js';
import { createApi } from './core/api.js';
import type { ApiOptions } from './options.js';

export function webhookApi(options: ApiOptions) {
  const api = createApi(options);
  return async (req: IncomingMessage, res: ServerResponse, next: () => void): Promise<void> => {
    const [, path = '', search = ''] = /^([^?]*)\??(.*)$/s.exec(req.url ?? '') ?? [];
    const answer = await api({
      method: req.method ?? 'GET',
      path,
      search,
      header: (name) => req.headers[name]?.toString(),
      address: () => req.socket.remoteAddress,
      mountUrl: () => `http://${req.headers.host}`,
      readBody: (maxBytes) => readNodeBody(req, res, maxBytes),
      onClose: (listener) => (res.closed ? listener() : void res.once('close', listener)),
    });
    if (!answer) return next();
    res.statusCode = answer.status;
    for (const name in answer.headers) res.setHeader(name, answer.headers[name] as string);
    res.end(answer.body);
  };
}

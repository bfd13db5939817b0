import type { ServerResponse } from 'node:http';
import type { Answer, HandlerResponse } from '@hookseal/verifier';

export function writeAnswer(response: ServerResponse, { status, headers, body }: Answer): void {
  // A timeout middleware, or the handler itself, may have answered first.
  if (response.headersSent) return;
  response.statusCode = status;
  for (const name in headers) response.setHeader(name, headers[name] as string);
  response.end(body);
}

/**
 * Resolves when the application ends the response. Events will not do: once the client has gone, `close` fires with
 * status 200 while the handler still runs, and `finish` never fires.
 */
export function whenEnded(response: ServerResponse): Promise<HandlerResponse> {
  return new Promise((resolve) => {
    if (response.writableEnded) return resolve({ status: response.statusCode });
    const end = response.end;
    response.end = ((...args: Parameters<typeof end>) => {
      const result = end.apply(response, args);
      resolve({ status: response.statusCode });
      return result;
    }) as typeof end;
  });
}

import type { ServerResponse } from 'node:http';
import type { HandlerResponse } from '@hookseal/verifier';
import { intercept } from '../route/intercept.js';
import { RouteAnswer } from '../route/route-answer.js';

/**
 * Resolves when the application ends the response: to its status, and with `copies` to its body too. Events will not do:
 * once the client has gone, `close` fires with status 200 while the handler still runs, and `finish` never fires.
 */
export function whenEnded(response: ServerResponse, copies: boolean): Promise<HandlerResponse> {
  return new Promise((resolve) => {
    if (response.writableEnded) return resolve({ status: response.statusCode });
    const answerOf = copies ? copyAnswer(response) : () => ({ status: response.statusCode });
    intercept(response, 'end', (_, proceed) => {
      const result = proceed();
      resolve(answerOf());
      return result;
    });
  });
}

/** Copies what is written from now on. The result gives the answer so far. */
export function copyAnswer(response: ServerResponse): () => HandlerResponse {
  let answer: RouteAnswer | undefined;
  let isWriting = false;
  // The headers are read before anything is passed on, because compression middleware then adds a Content-Encoding that
  // does not apply to the bytes copied here.
  const begin = (given?: unknown) =>
    (answer ??= new RouteAnswer((name) => headerIn(given, name) ?? response.getHeader(name)));

  intercept(response, 'writeHead', (args, proceed) => {
    begin(args.findLast((each) => typeof each === 'object'));
    return proceed();
  });
  for (const method of ['write', 'end'] as const) {
    intercept(response, method, ([chunk, encoding], proceed) => {
      // Some responses end by calling their own write().
      if (isWriting) return proceed();
      const copy = begin();
      isWriting = true;
      try {
        const result = proceed();
        if (chunk instanceof Uint8Array) copy.add(chunk);
        if (typeof chunk !== 'string') return result;
        copy.add(typeof encoding === 'string' ? Buffer.from(chunk, encoding as BufferEncoding) : chunk);
        return result;
      } finally {
        isWriting = false;
      }
    });
  }
  return () => begin().with(response.statusCode);
}

/** `writeHead()` takes a record, a list of pairs, or a flat list. */
function headerIn(given: unknown, name: string): unknown {
  const isFlat = Array.isArray(given) && !Array.isArray(given[0]);
  const flat = isFlat ? given : (Array.isArray(given) ? given : Object.entries(given ?? {})).flat();
  const index = flat.findIndex((each, at) => at % 2 === 0 && String(each).toLowerCase() === name);
  return index === -1 ? undefined : flat[index + 1];
}

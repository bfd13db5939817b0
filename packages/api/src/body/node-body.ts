import type { IncomingMessage, ServerResponse } from 'node:http';
import bodyParser from 'body-parser';
import { cutShort, tooLarge } from './json-body.js';

/** Reads the body of a Node request, within a limit. */
export async function readNodeBody(req: IncomingMessage & { body?: Buffer }, res: ServerResponse, maxBytes: number) {
  // Any content type: `curl -d` labels JSON as a form.
  const read = bodyParser.raw({ type: () => true, limit: maxBytes });
  const error = await new Promise<{ status?: number } | undefined>((resolve) => read(req, res, resolve as never));
  if (error?.status === 413) throw tooLarge(maxBytes);
  // The parser passes over a request whose client has gone, which must not be taken for one with no body.
  if (error || (req.body === undefined && !req.socket.readable)) throw cutShort();
  return req.body ?? Buffer.alloc(0);
}

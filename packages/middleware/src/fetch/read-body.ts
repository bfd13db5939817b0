import type { IncomingMessage } from 'node:http';
import { ReceiverError } from '@hookseal/verifier';
import { readRawBody } from '../node-http/raw-body.js';
import { BodyCollector } from '../request/body-collector.js';
import { bodyConsumed, hungUp } from '../request/lost-body.js';
import { type Body, type Declared, likeliestOf, salvage } from '../request/salvage.js';
import { nodeRequestOf } from './node-server.js';

export function declaredIn(headers: Headers): Declared {
  return { 'content-length': headers.get('content-length'), 'content-encoding': headers.get('content-encoding') };
}

/** A Web request's bytes. `env` is what its server passed beside it, and `fix` says how to keep them in this framework. */
export function readWebBody(request: Request, env: unknown, maxBytes: number, fix: string): Body | Promise<Body> {
  const incoming = nodeRequestOf(request, env);
  return incoming ? readBeside(incoming, maxBytes, fix) : readRequest(request, maxBytes, fix);
}

async function readBeside(incoming: IncomingMessage & { rawBody?: unknown }, maxBytes: number, fix: string) {
  const body = await readRawBody(incoming, incoming, maxBytes, fix);
  // If the Request's own body is asked for later, the server makes it from this.
  incoming.rawBody ??= likeliestOf(body);
  return body;
}

async function readRequest(request: Request, maxBytes: number, fix: string): Promise<Body> {
  if (request.bodyUsed) throw bodyConsumed(fix);
  const declared = declaredIn(request.headers);
  const length = declared['content-length'];
  if (Number(length) > maxBytes) throw ReceiverError.tooLarge(maxBytes);
  // The server holds the sender to a declared length, and runtimes read a whole body much faster than a stream.
  const isSized = length && !request.headers.has('transfer-encoding');
  const bytes = await (isSized ? request.arrayBuffer().catch(hungUp) : readStream(request, maxBytes));
  // A framework may have made this request from a body that it had parsed or inflated.
  return salvage([bytes], declared, fix);
}

async function readStream(request: Request, maxBytes: number): Promise<Uint8Array> {
  const body = new BodyCollector(maxBytes);
  // The reader is never cancelled, because some servers would then reset the connection before the 413 is sent.
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(hungUp);
    if (done) break;
    body.add(value);
  }
  return body.bytes();
}

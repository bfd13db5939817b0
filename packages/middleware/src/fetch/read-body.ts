import { ReceiverError } from '@hookseal/verifier';
import { BodyCollector } from '../request/body-collector.js';
import { bodyConsumed, bodyIncomplete } from '../request/lost-body.js';

/** A Web request's exact bytes. `fix` says how to keep them in this framework. */
export async function readWebBody(request: Request, maxBytes: number, fix: string): Promise<Uint8Array> {
  if (request.bodyUsed) throw bodyConsumed(fix);
  const length = request.headers.get('content-length');
  if (Number(length) > maxBytes) throw ReceiverError.tooLarge(maxBytes);
  // The server holds the sender to a declared length, and runtimes read a whole body much faster than a stream.
  if (length && !request.headers.has('transfer-encoding')) {
    return new Uint8Array(await request.arrayBuffer().catch(hungUp));
  }
  const body = new BodyCollector(maxBytes);
  // Never cancelled: some servers would then reset the connection before the 413 is sent.
  const reader = request.body?.getReader();
  while (reader) {
    const { done, value } = await reader.read().catch(hungUp);
    if (done) break;
    body.add(value);
  }
  return body.bytes();
}

function hungUp(): never {
  throw bodyIncomplete();
}

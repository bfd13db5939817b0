import { ReceiverError } from '@hookseal/verifier';

/** `fix` says how to keep the bytes in this framework. */
export function bodyConsumed(fix: string): ReceiverError {
  return new ReceiverError(
    'body_consumed',
    `The request body was parsed before verification, so the signed bytes are gone. ${fix}`,
  );
}

export function bodyIncomplete(): ReceiverError {
  return new ReceiverError('body_incomplete', 'The sender hung up before the whole body had arrived.');
}

/** Decoding can drop a BOM or replace bytes. A parser's text stands in for them only when it shows neither sign. */
export function losslessBytes(text: unknown, contentLength: string | undefined): Uint8Array | undefined {
  if (typeof text !== 'string' || text.includes('\uFFFD')) return undefined;
  const bytes = new TextEncoder().encode(text);
  return bytes.length === Number(contentLength) ? bytes : undefined;
}

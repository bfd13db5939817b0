import type { CheckedScheme, Proof, Scheme, UncheckedRequest } from '@hookseal/protocol';
import { MAX_BODY_BYTES } from '../input/bytes.js';

/**
 * A copy of the scheme that accepts every request, so that a receiver with no secret still identifies events and
 * answers as the provider expects. `read` gives what the request's headers say about the event.
 */
export function unverified(
  scheme: Scheme,
  read: (request: UncheckedRequest) => Pick<Proof, 'id' | 'type'>,
): CheckedScheme {
  return {
    ...scheme,
    layout: { ...scheme.layout, timestamp: undefined },
    maxBodyBytes: MAX_BODY_BYTES,
    secret: 'none',
    checkWith: () => (request) => ({ ...read(request), signatureVersion: 'none' }),
  };
}

import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import { connect, createSecureContext, rootCertificates, type SecureContext, type TLSSocket } from 'node:tls';
import { bindSocket } from './dial.js';

export const MIN_TLS_VERSION = 'TLSv1.2';

export type Handshake = (socket: Socket, host: string, signal: AbortSignal) => Promise<TLSSocket>;

/** TLS over an open socket, verified against the host's name whichever address was dialled. */
export function createHandshake(ca: readonly string[] | undefined): Handshake {
  let secureContext: SecureContext | undefined;
  return async (socket, host, signal) => {
    signal.throwIfAborted();
    // Made once: parsing the roots takes tens of milliseconds.
    secureContext ??= createSecureContext({ minVersion: MIN_TLS_VERSION, ca: ca && [...rootCertificates, ...ca] });
    // No session is resumed, since a resumed one shows no certificate to record.
    const secured = connect({
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext,
      ALPNProtocols: ['http/1.1'],
      // Stated, so that NODE_TLS_REJECT_UNAUTHORIZED=0 cannot turn it off.
      rejectUnauthorized: true,
    });
    await once(bindSocket(secured, signal), 'secureConnect', { signal });
    return secured;
  };
}

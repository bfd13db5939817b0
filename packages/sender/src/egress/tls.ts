import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import { connect, createSecureContext, rootCertificates, type SecureContext, type TLSSocket } from 'node:tls';
import { bindSocket } from './dial.js';
import { Failure } from './failure.js';

export const MIN_TLS_VERSION = 'TLSv1.2';

/** One endpoint's client certificate and the authorities that it alone trusts, in PEM. */
export interface TlsMaterial {
  /** The chain, with the key's own certificate first. */
  cert?: string;
  key?: string;
  /** When the first certificate of the chain expires. */
  expiresAt?: string;
  ca?: string;
}

export interface TlsIdentity extends TlsMaterial {
  /** Requests share a socket only if they have the same one. */
  id: string;
}

export type Handshake = (
  socket: Socket,
  host: string,
  signal: AbortSignal,
  client?: {
    identity: TlsIdentity | undefined;
    /** Called if the host asks for a client certificate, before any failure is reported. */
    onCertificateRequest(): void;
  },
) => Promise<TLSSocket>;

export function clientCertificateFailure({ cert, expiresAt = '' }: TlsMaterial = {}): Failure {
  let advice = 'Check that it trusts the issuer of tls.cert, and that tls.cert holds any intermediate certificates.';
  if (!cert) advice = 'Give the endpoint one, as tls.cert and tls.key.';
  else if (Date.parse(expiresAt) <= Date.now()) advice = `The endpoint's expired at ${expiresAt}. Give it a new one.`;
  return new Failure('tls_failed', `The host asked for a client certificate and then closed the connection. ${advice}`);
}

/** Trusts Node's roots, the operator's authorities and the endpoint's. Throws for material that OpenSSL will not use. */
export function secureContextOf({ cert, key, ca }: TlsMaterial, operators: readonly string[] = []): SecureContext {
  // With a partial chain allowed, the authority that issued the host's certificate is enough, without its root.
  const secure = createSecureContext({ minVersion: MIN_TLS_VERSION, cert, key, allowPartialTrustChain: Boolean(ca) });
  // The `ca` option would have every root parsed again, which blocks the process for tens of milliseconds an endpoint.
  // This gives the context its own copy of the parsed roots, and adds to that.
  for (const authority of ca ? [...operators, ca] : operators) secure.context.addCACert(authority);
  return secure;
}

/** TLS over an open socket, verified against the host's name whichever address was dialled. */
export function createHandshake(ca: readonly string[] | undefined): Handshake {
  let common: SecureContext | undefined;
  const own = new WeakMap<TlsIdentity, SecureContext>();

  function contextOf(identity: TlsIdentity | undefined): SecureContext {
    if (identity) {
      const context = own.get(identity) ?? secureContextOf(identity, ca);
      own.set(identity, context);
      return context;
    }
    // Made once: parsing the roots takes tens of milliseconds.
    common ??= createSecureContext({ minVersion: MIN_TLS_VERSION, ca: ca && [...rootCertificates, ...ca] });
    return common;
  }

  return async (socket, host, signal, client) => {
    signal.throwIfAborted();
    // No session is resumed, since a resumed one shows no certificate to record, and keeps the identity that began it.
    const secured = connect({
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext: contextOf(client?.identity),
      ALPNProtocols: ['http/1.1'],
      // Stated, so that NODE_TLS_REJECT_UNAUTHORIZED=0 cannot turn it off.
      rejectUnauthorized: true,
    });
    // The TLS alert does not show that a certificate was wanted: TLS 1.2 has no alert for this, and in TLS 1.3 a reset
    // can overtake it. But a client learns the host's signature algorithms only from a request for a certificate. A
    // closed socket gives null for them, so they are read at each event that may be the last.
    const note = () => {
      if (secured.getSharedSigalgs()?.length) client?.onCertificateRequest();
    };
    for (const event of ['secureConnect', 'error', 'end']) secured.prependListener(event, note);
    await once(bindSocket(secured, signal), 'secureConnect', { signal });
    return secured;
  };
}

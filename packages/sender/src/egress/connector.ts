import type { Socket } from 'node:net';
import type { AttemptResult } from '../model/attempt.js';
import { refusalOf } from './address.js';
import type { CheckedDestination } from './destination.js';
import { bindSocket, dialFirst, systemDialler } from './dial.js';
import { codeSuffix, Failure } from './failure.js';
import type { Lookup } from './lookup.js';
import type { EgressPolicy } from './options.js';
import { parseAddress } from './ranges.js';
import { clientCertificateFailure, createHandshake } from './tls.js';
import { openTunnel } from './tunnel.js';
import { hostOf, portOf } from './url.js';

/** What is known of the other end of a connection. */
export interface Peer extends Pick<AttemptResult, 'remoteAddress' | 'tlsVersion' | 'certificateSha256'> {
  /** Whether the host asked for a client certificate. Some hosts ask, and then accept a client that has none. */
  askedForCertificate?: boolean;
}

/** Opens a socket to a destination, filling in `peer` as it goes so that a timeout can still say what was dialled. */
export type Connector = (destination: CheckedDestination, peer: Peer, signal: AbortSignal) => Promise<Socket>;

/** The codes of a handshake that the host ended, as against one in which we refused its certificate. */
const ENDED_BY_HOST = /^ERR_SSL_.*_ALERT_|^ECONNRESET$|^EPIPE$/;

/**
 * Checks every DNS answer against the policy. Returns the addresses in the form that was checked, which is the only form
 * that is dialled.
 */
function judge(answers: readonly string[], destination: CheckedDestination): string[] {
  const addresses = answers.map((answer) => {
    const address = parseAddress(answer);
    if (!address) throw new Failure('dns_failed', 'The resolver gave an answer that is not an IP address.');
    const refusal = refusalOf(address, destination.rules);
    if (refusal) throw new Failure('egress_refused', `An address of the host is ${refusal}.`, address.toString());
    return address.toString();
  });
  return [...new Set(addresses)];
}

/** Every socket of the sender comes from here: resolve once, judge every answer, dial those very addresses. */
export function createConnector(policy: EgressPolicy, lookup: Lookup): Connector {
  const { dialler = systemDialler, proxy } = policy;
  const handshake = createHandshake(policy.ca);

  async function dial(address: string, port: number, signal: AbortSignal): Promise<Socket> {
    try {
      if (!proxy) return bindSocket(await dialler({ address, port, signal }), signal);
      const { url, authorization } = proxy;
      const plain = bindSocket(await dialler({ address: hostOf(url), port: portOf(url), signal }), signal);
      // An endpoint's certificate and authorities are for its own host, never for the proxy.
      const socket = url.protocol === 'https:' ? await handshake(plain, hostOf(url), signal) : plain;
      return await openTunnel(socket, { address, port, authorization, signal });
    } catch (error) {
      if (error instanceof Failure) throw error;
      const message = proxy
        ? `The connection through the operator's proxy (egress.proxy) failed${codeSuffix(error)}.`
        : `The connection failed${codeSuffix(error)}. Check that the host is up and that its port is open.`;
      throw new Failure('connect_failed', message, address);
    }
  }

  return async (destination, peer, signal) => {
    const addresses = judge(destination.addresses ?? (await lookup.addresses(destination.host)), destination);
    const { socket, address } = await dialFirst(
      addresses,
      (candidate, dialSignal) => {
        peer.remoteAddress ??= candidate;
        return dial(candidate, destination.port, dialSignal);
      },
      signal,
    );
    peer.remoteAddress = address;
    bindSocket(socket, signal);
    if (destination.rules.plaintext) return socket;
    try {
      const secured = await handshake(socket, destination.host, signal, {
        identity: destination.identity,
        onCertificateRequest() {
          peer.askedForCertificate = true;
        },
      });
      peer.tlsVersion = secured.getProtocol() ?? undefined;
      peer.certificateSha256 = secured.getPeerCertificate().fingerprint256.replaceAll(':', '').toLowerCase();
      return secured;
    } catch (error) {
      socket.destroy();
      if (peer.askedForCertificate && ENDED_BY_HOST.test(Object(error).code))
        throw clientCertificateFailure(destination.identity);
      throw new Failure(
        'tls_failed',
        `The TLS handshake failed${codeSuffix(error)}. The host needs TLS 1.2 or later and a current certificate ` +
          'for its name from a trusted authority. A private one goes in tls.ca.',
      );
    }
  };
}

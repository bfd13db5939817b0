import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { isIPv6, type Socket } from 'node:net';
import { Failure } from './failure.js';

/**
 * Turns a connection to a proxy into a tunnel. The proxy is given the judged address and never the name, which it
 * could resolve differently. (undici's ProxyAgent sends the name and discards a custom connector.)
 */
export async function openTunnel(
  socket: Socket,
  to: { address: string; port: number; authorization?: string; signal: AbortSignal },
): Promise<Socket> {
  const { address, port, authorization, signal } = to;
  const authority = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
  const connecting = request({
    method: 'CONNECT',
    path: authority,
    headers: {
      host: authority,
      connection: 'keep-alive',
      ...(authorization && { 'proxy-authorization': authorization }),
    },
    createConnection: () => socket,
  });
  connecting.on('error', () => {}).end();
  const [{ statusCode = 0 }] = (await once(connecting, 'connect', { signal })) as [IncomingMessage];
  if (statusCode >= 200 && statusCode < 300) return socket;
  throw new Failure('connect_failed', `The operator's proxy (egress.proxy) answered ${statusCode}.`, address);
}

import { once } from 'node:events';
import type { Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { ServerError } from './errors.js';

// How long a shutdown waits for requests. It is far longer than a normal one takes, and within the 30 s that
// orchestrators allow before SIGKILL.
const REQUEST_DRAIN_MS = 10_000;
const IDLE_SWEEP_MS = 25;

/** Resolves to the URL at which this machine reaches the server. */
export async function listen(http: Server, port: number, host: string): Promise<string> {
  try {
    await once(http.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new ServerError(
      'cannot_listen',
      `Cannot listen on ${host}:${port} (${code}). Set PORT to a free port, or check HOOKSEAL_HOST.`,
      {
        cause,
      },
    );
  }
  const name = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${(http.address() as AddressInfo).port}`;
}

export async function drain(http: Server): Promise<void> {
  // close() ends only the connections that are idle now; one that is busy would be kept alive after its answer.
  const sweep = setInterval(() => http.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => http.closeAllConnections(), REQUEST_DRAIN_MS);
  http.prependListener('request', (_req, res) => res.setHeader('connection', 'close'));
  await new Promise((resolve) => http.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}

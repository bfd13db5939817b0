import type { Socket } from 'node:net';
import { Client } from 'undici';
import type { Peer } from './connector.js';
import type { CheckedDestination } from './destination.js';
import type { EgressPolicy } from './options.js';
import { MAX_RESPONSE_HEADER_BYTES } from './response.js';

/** One socket, with the undici client that speaks HTTP on it. */
export interface Connection {
  client: Client;
  socket: Socket;
  peer: Peer;
  poolKey: string;
  retireAtMs: number;
}

/**
 * Kept-alive connections. Not undici's Pool, which cannot say which socket carried a request or whether it was reused,
 * and has no limit on idle sockets across origins.
 */
export class Pool {
  readonly #open = new Set<Socket>();
  /** Longest idle first. */
  readonly #idle = new Set<Connection>();
  /** Used from the end, so that the sockets left over from a burst go idle and close. */
  readonly #stacks = new Map<string, Connection[]>();

  constructor(private readonly limits: EgressPolicy['connections']) {}

  /** Takes charge of a socket from the connector. The connection starts out in use. */
  adopt(destination: CheckedDestination, socket: Socket, peer: Peer): Connection {
    const idleMs = this.limits.idleSeconds * 1000;
    let handedOver = false;
    const client = new Client(destination.origin, {
      // The client gets this socket and never another, so it cannot reach anything that the connector did not judge.
      connect: (_, callback) => {
        const first = !handedOver;
        handedOver = true;
        // undici stalls if a connector calls back at once.
        queueMicrotask(() => (first ? callback(null, socket) : callback(new Error('The socket closed.'), null)));
      },
      // These restart with each byte. The attempt's one deadline stands in for them.
      headersTimeout: 0,
      bodyTimeout: 0,
      keepAliveTimeout: idleMs,
      keepAliveMaxTimeout: idleMs,
      maxHeaderSize: MAX_RESPONSE_HEADER_BYTES,
    });
    const retireAtMs = performance.now() + this.limits.maxAgeSeconds * 1000;
    const connection = { client, socket, peer, poolKey: destination.poolKey, retireAtMs };
    if (socket.destroyed) return connection;
    this.#open.add(socket);
    socket.once('close', () => {
      this.#open.delete(socket);
      this.#forget(connection);
    });
    return connection;
  }

  take(destination: CheckedDestination, nowMs: number): Connection | undefined {
    const stack = this.#stacks.get(destination.poolKey);
    for (let connection = stack?.at(-1); connection; connection = stack?.at(-1)) {
      this.#forget(connection);
      // Retired by age, or a busy endpoint would never see its DNS record or certificate change.
      if (!connection.socket.destroyed && nowMs < connection.retireAtMs) return connection;
      connection.socket.destroy();
    }
    return undefined;
  }

  release(connection: Connection): void {
    if (connection.socket.destroyed) return;
    const stack = this.#stacks.get(connection.poolKey);
    if (stack) stack.push(connection);
    else this.#stacks.set(connection.poolKey, [connection]);
    this.#idle.add(connection);
    if (this.#idle.size <= this.limits.maxIdle) return;
    const [oldest = connection] = this.#idle;
    this.#forget(oldest);
    oldest.socket.destroy();
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open].map((socket) => new Promise((done) => socket.once('close', done).destroy())));
  }

  #forget(connection: Connection): void {
    if (!this.#idle.delete(connection)) return;
    const stack = this.#stacks.get(connection.poolKey) ?? [];
    if (stack.at(-1) === connection) stack.pop();
    else stack.splice(stack.indexOf(connection), 1);
    if (stack.length === 0) this.#stacks.delete(connection.poolKey);
  }
}

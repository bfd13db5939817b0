import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Dialler } from './options.js';

// RFC 8305's delay, so that an unreachable address or family does not use up the attempt.
const NEXT_ADDRESS_DELAY_MS = 250;

export const systemDialler: Dialler = async ({ address, port, signal }) => {
  const socket = connect({ host: address, port, signal, noDelay: true });
  await once(socket, 'connect');
  return socket;
};

/** Keeps an error from being thrown while no reader listens, and ends the socket if the signal aborts. */
export function bindSocket<T extends Socket>(socket: T, signal: AbortSignal): T {
  socket.on('error', () => {});
  if (signal.aborted) socket.destroy();
  else signal.addEventListener('abort', () => socket.destroy());
  return socket;
}

/** Alternates the families, IPv4 first. */
function interleave(addresses: readonly string[]): string[] {
  const v4 = addresses.filter((address) => !address.includes(':'));
  const v6 = addresses.filter((address) => address.includes(':'));
  return addresses.flatMap((_, index) => [v4[index] ?? [], v6[index] ?? []].flat());
}

/**
 * Connects to the first address that answers, starting the next when one fails or is slow.
 * If none does, rejects with the first error: later ones are often only "no IPv6 here".
 */
export function dialFirst(
  addresses: readonly string[],
  dial: (address: string, signal: AbortSignal) => Promise<Socket>,
  signal: AbortSignal,
): Promise<{ socket: Socket; address: string }> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const waiting = interleave(addresses);
    const running = new Set<AbortController>();
    const errors: unknown[] = [];
    let timer: NodeJS.Timeout | undefined;

    const stop = () => {
      clearTimeout(timer);
      waiting.length = 0;
      for (const controller of running) controller.abort();
    };
    const startNext = async () => {
      clearTimeout(timer);
      const address = waiting.shift();
      if (address === undefined) return;
      if (waiting.length > 0) timer = setTimeout(startNext, NEXT_ADDRESS_DELAY_MS);
      const controller = new AbortController();
      running.add(controller);
      try {
        const socket = await dial(address, controller.signal);
        controller.signal.throwIfAborted();
        running.delete(controller);
        stop();
        resolve({ socket, address });
      } catch (error) {
        errors.push(error);
        running.delete(controller);
        controller.abort();
        if (waiting.length > 0) void startNext();
        else if (running.size === 0) reject(errors[0]);
      }
    };

    signal.addEventListener('abort', () => {
      stop();
      reject(signal.reason);
    });
    void startNext();
  });
}

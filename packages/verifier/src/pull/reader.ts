import { checkOptionNames, requireOption } from '@hookseal/protocol';
import { positive } from '../receiver/options.js';
import { type Consume, type PullCounts, Session } from './session.js';
import { openSource, type PullFrom } from './source.js';

export type { PullCounts };

const QUIET_MS = 60_000;

/** The options of `createPullReader()`. */
export interface PullReaderOptions {
  /** The pull endpoint to read. */
  from: PullFrom;
  /** Handlers running at once, up to 500. Default: 8. */
  concurrency?: number | undefined;
  /** How long an event stays with a process that has died, from 1 to 3,600. Default: 30. */
  leaseSeconds?: number | undefined;
  /** How long a handler's lease is renewed. Default: 600. */
  maxHandlerSeconds?: number | undefined;
  /** Hears that the endpoint could not be read or answered. Default: writes it to the console, once a minute. */
  onError?: ((error: Error) => unknown) | undefined;
}

/** What `createPullReader()` returns. */
export interface PullReader {
  /** Rejects if the endpoint cannot be reached, or refuses the token. It takes no event. */
  check(): Promise<void>;
  /** Takes events as they come, until `stop()`. It waits out the server's outages. */
  start(handler: Consume): void;
  /** Reads no more, and resolves once the events that it has read are settled. */
  stop(): Promise<void>;
  /**
   * For cron: takes what is due, and resolves when nothing is. It reads no more after `maxSeconds` (default 50), and
   * rejects if the endpoint cannot be read.
   */
  drain(handler: Consume, options?: { maxSeconds?: number }): Promise<PullCounts>;
}

/**
 * Hands over a pull endpoint's events unverified, to pass on to something that verifies them. To handle them, use
 * `createPullWorker()`.
 *
 * @example
 * createPullReader({ from: { url, token } }).start(async ({ headers, body }) => {
 *   return (await fetch('http://localhost:3000/hooks', { method: 'POST', headers, body })).ok;
 * });
 */
export function createPullReader(options: PullReaderOptions): PullReader {
  const names = ['from', 'concurrency', 'leaseSeconds', 'maxHandlerSeconds', 'onError'];
  checkOptionNames("createPullReader()'s argument", options, names);
  const { from, concurrency = 8, leaseSeconds = 30, maxHandlerSeconds = 600, onError = consoleLog() } = options;
  requireOption(typeof onError === 'function', '`onError` must be a function.');
  const report = async (error: unknown) => onError(error instanceof Error ? error : new Error(String(error)));
  const settings = {
    source: openSource(from),
    concurrency: Math.ceil(positive('concurrency', concurrency, 500)),
    leaseSeconds: Math.max(1, positive('leaseSeconds', leaseSeconds, 3600)),
    maxHandlerMs: positive('maxHandlerSeconds', maxHandlerSeconds, 86_400) * 1000,
    onError: (error: unknown) =>
      void report(error).catch((thrown) => console.error('[hookseal] onError threw:', thrown)),
  };
  let started: Session | undefined;
  let ended: Promise<void> | undefined;

  function sessionFor(consume: Consume): Session {
    requireOption(typeof consume === 'function', 'The handler must be a function that returns true to acknowledge.');
    return new Session(settings, consume);
  }

  return {
    check: async () => void (await settings.source.acknowledge({ receipts: [] })),
    start(consume) {
      requireOption(!started, 'This worker has already started. Call stop() first, or create another.');
      started = sessionFor(consume);
      ended = started.run();
    },
    async stop() {
      started?.stop();
      started = undefined;
      await ended;
    },
    async drain(consume, limits = {}) {
      checkOptionNames("drain()'s second argument", limits, ['maxSeconds']);
      const maxMs = positive('maxSeconds', limits.maxSeconds ?? 50, 86_400) * 1000;
      const session = sessionFor(consume);
      await session.run(performance.now() + maxMs);
      return session.counts;
    },
  };
}

function consoleLog(): (error: Error) => void {
  let quietUntilMs = 0;
  return ({ message }) => {
    if (performance.now() < quietUntilMs) return;
    quietUntilMs = performance.now() + QUIET_MS;
    console.error(`[hookseal] Pulling: ${message}`);
  };
}

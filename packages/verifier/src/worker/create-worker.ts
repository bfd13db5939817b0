import { checkOptionNames, requireOption } from '@hookseal/protocol';
import { announceArrival, onArrival } from '../inbox/arrivals.js';
import type { EventKey, FullInbox } from '../inbox/contract.js';
import { timeLimited, WORKER_CALL_LIMIT_MS } from '../inbox/time-limit.js';
import { terse } from '../receiver/answer.js';
import { positive } from '../receiver/options.js';
import { createReporter } from '../receiver/outcome.js';
import { HandlerError } from '../receiver/receiver-error.js';
import type { Handler } from '../receiver/route-types.js';
import { checkHandler } from '../receiver/routes.js';
import { refused } from '../receiver/verdict.js';
import { type DeadEvent, type DeadPage, keyOf, listDead } from './dead-events.js';
import { Intake } from './intake.js';
import { checkWorkerOptions, type WorkerOptions } from './options.js';
import { type DrainResult, Pump } from './pump.js';
import { createRunner, type Shift } from './run-event.js';

/** What `createWorker()` returns. */
export interface Worker<Tx = undefined, Payload = unknown> {
  /** Runs events as they come, until `stop()`. */
  start(handler: Handler<undefined, Tx, Payload>): void;
  /** Takes no more events, and resolves once those that are running have settled. */
  stop(): Promise<void>;
  /**
   * For cron: runs what is due, and resolves when nothing is. It takes no more events after `maxSeconds` (default 50),
   * and rejects if the inbox cannot be reached.
   */
  drain(handler: Handler<undefined, Tx, Payload>, options?: { maxSeconds?: number }): Promise<DrainResult>;
  /** Lists the queue's dead events, a page at a time. */
  deadEvents(page?: DeadPage): Promise<DeadEvent[]>;
  /** Gives a dead event a fresh set of attempts. False if it is not dead. */
  rerun(event: EventKey): Promise<boolean>;
}

/**
 * Runs the events that a receiver with `mode: 'store'` has stored. Any number of workers can share an inbox.
 *
 * @example
 * const options = { scheme: slack, secret, inbox, source: 'slack', mode: 'store' } as const;
 * app.post('/slack', verifyWebhook(options));
 * createWorker(options).start(async (webhook) => reply(webhook.payload));
 */
export function createWorker<Tx = undefined, Payload = unknown>(
  options: WorkerOptions<Tx, Payload>,
): Worker<Tx, Payload> {
  const settings = checkWorkerOptions(options);
  const { queue, terms, slots, pollIntervalMs } = settings;
  const inbox = options.inbox as FullInbox<Tx>;
  const report = createReporter(options, options.metrics?.forWorker(inbox, queue));
  const intake = new Intake(inbox);
  const runEvent = createRunner(options, settings, intake, report);
  let stopRunning: (() => Promise<unknown>) | undefined;
  let stopped: Promise<unknown> | undefined;

  function pumpFor(handler: Handler<undefined, Tx, Payload>): Pump {
    checkHandler(handler, options.schemes || (options.resolve && !options.scheme) ? undefined : terms.scheme);
    return new Pump(slots, {
      async claim(free) {
        const { leaseMs, retentionMs } = terms.policy;
        const [token, limit] = [crypto.randomUUID(), Math.min(free, intake.mostEvents)];
        const events = await intake.claim({ queue, token, leaseMs, retentionMs, limit });
        const runs = events.map((event) => (shift: Shift) => runEvent(event, token, handler, shift));
        return { runs, hasMore: limit < free && events.length === limit };
      },
      onStall() {
        const message =
          `As many handlers as \`concurrency\` allows (${slots.concurrency}) have each run for over ${slots.overdueMs / 1000} s, ` +
          'so other events may wait. Give their calls time limits, lower `maxHandlerSeconds`, or raise `concurrency`.';
        report({ reason: 'worker_stalled', answer: terse(503), error: new HandlerError('worker_stalled', message) });
      },
    });
  }

  return {
    start(handler) {
      requireOption(!stopRunning, 'This worker has already started. Call stop() first, or create another.');
      const pump = pumpFor(handler);
      const unsubscribe = onArrival(inbox, pump.nudge);
      let running = true;
      const done = (async () => {
        while (running) {
          await pump.fill().catch((error) => report(refused(error)));
          await pump.rest(pollIntervalMs);
        }
        await pump.finish();
      })();
      stopRunning = () => {
        running = false;
        pump.isStopping = true;
        unsubscribe();
        pump.nudge();
        return done;
      };
    },

    async stop() {
      stopped = stopRunning?.() ?? stopped;
      stopRunning = undefined;
      await stopped;
    },

    async drain(handler, limits = {}) {
      checkOptionNames("drain()'s second argument", limits, ['maxSeconds']);
      const untilMs = performance.now() + positive('maxSeconds', limits.maxSeconds ?? 50, 86_400) * 1000;
      const pump = pumpFor(handler);
      try {
        while (performance.now() < untilMs && (await pump.fill())) await pump.rest(pollIntervalMs);
      } finally {
        await pump.finish();
      }
      return pump.counts;
    },

    deadEvents: (page = {}) => listDead(inbox, queue, page),

    async rerun(event) {
      const key = keyOf(event);
      const revived = await timeLimited(() => inbox.revive({ queue, ...key }), WORKER_CALL_LIMIT_MS);
      if (revived) announceArrival(inbox);
      return revived;
    },
  };
}

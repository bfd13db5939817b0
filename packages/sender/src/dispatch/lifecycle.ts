import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.js';
import { systemClock } from '../model/clock.js';
import { SenderError } from '../model/errors.js';
import { type Chores, startChores } from './chores.js';
import { Dispatcher } from './dispatcher.js';
import { keepNoticesOn } from './notifier.js';

/** After its grace period, `stop()` goes on waiting for the store only while the store answers this often. */
const PATIENCE_MS = 1500;
const DRAIN_POLL_MS = 20;
/**
 * A drain reserves this part of its time for the requests that are still in flight at its end, but no longer than their
 * timeout.
 */
const DRAIN_GRACE_SHARE = 0.25;
const DRAIN_CLOSING_MS = 250;

export interface DrainSummary {
  /** What this process recorded during the call. */
  delivered: number;
  retryScheduled: number;
  deadLettered: number;
  /** False if the time ran out, or if deliveries are due that have to wait, as for a rate limit. */
  done: boolean;
}

/** Starts, drains and stops a sender. The calls take effect in their order, even if they overlap. */
export class Lifecycle {
  readonly #context: Context;
  /** Resolves once every `send()` so far has its answer. With `closes`, later ones are refused. */
  readonly #flush: (closes: boolean) => Promise<void>;
  #last: Promise<unknown> = Promise.resolve();
  #running: { dispatcher: Dispatcher; chores: Chores } | undefined;
  /**
   * The grace period of each `stop()` that is waiting. A drain that runs ahead of them ends early, within the first
   * one's grace period.
   */
  readonly #stops: number[] = [];

  constructor(context: Context, flush: (closes: boolean) => Promise<void>) {
    this.#context = context;
    this.#flush = flush;
  }

  start(): Promise<void> {
    return this.#inOrder(async () => {
      const migrated = this.#prepare();
      // A stop does not wait behind a long migration, which goes on from where it was at the next start.
      while (!(await within(migrated, PATIENCE_MS))) if (this.#stops.length > 0) return;
      await within(this.#launch(false).dispatcher.ready(), PATIENCE_MS);
    });
  }

  stop(graceMs: number, closes: boolean): Promise<void> {
    const { store } = this.#context;
    this.#stops.push(graceMs);
    return this.#inOrder(async () => {
      this.#stops.shift();
      const idle = () => (closes && !store.pulse.migration ? store.idle() : undefined);
      const isAnswering = await this.#end(graceMs, () => this.#flush(closes).then(idle));
      if (closes) await store.close();
      else if (!isAnswering)
        this.#context.signals.report(
          new SenderError('store_unavailable', 'The store did not answer, so stop() gave up on it.'),
        );
    });
  }

  async drain(maxMs: number): Promise<DrainSummary> {
    const endsAt = performance.now() + maxMs;
    const closingMs = Math.min(DRAIN_CLOSING_MS, maxMs / 10);
    const result = { delivered: 0, retryScheduled: 0, deadLettered: 0, done: false };
    // An earlier call may still be running when this one's time is up.
    const getsTurn = within(
      this.#last.then(() => true),
      maxMs - closingMs,
    );
    const drained = this.#inOrder(async () => {
      if (!(await getsTurn)) return result;
      const { settings, signals } = this.#context;
      const names = ['delivered', 'retryScheduled', 'deadLettered'] as const;
      const stopCounting = names.map((name) => signals.on(name, () => result[name]++));
      const wasStarted = this.#running !== undefined;
      const graceMs = wasStarted ? 0 : Math.min(maxMs * DRAIN_GRACE_SHARE, settings.timeoutSeconds * 1000);
      const leftMs = () => (this.#stops.length > 0 ? 0 : endsAt - closingMs - graceMs - performance.now());
      const inTime = async <Result>(work: Promise<Result>) => {
        const settled = work.then((value) => ({ value }));
        while (leftMs() > 0) {
          const outcome = await within(settled, Math.min(leftMs(), 100));
          if (outcome) return outcome.value;
        }
        settled.catch(() => {});
        return undefined;
      };
      try {
        // A long migration goes on by itself, and leaves no dispatcher running behind the call.
        if (!(await inTime(this.#prepare()))) return result;
        const running = this.#launch(true);
        running.dispatcher.hurry(true);
        await inTime(Promise.all([running.dispatcher.ready(), this.#flush(false)]));
        const { notifier } = running.chores;
        let quietAtRound: number | undefined;
        while (leftMs() > 0) {
          const began = performance.now();
          const findings = await inTime(running.dispatcher.poll());
          const polledAt = performance.now();
          if (!running.dispatcher.isWorking && findings?.waitsMs.every((waitMs) => waitMs > leftMs())) {
            // The deliveries may have caused notices, which are due too. So the drain ends only if nothing is due after those.
            const hasNotified = !notifier || (await inTime(notifier.round().then(() => true, signals.report)));
            if (!hasNotified) break;
            if (notifier?.busyRounds === quietAtRound) {
              result.done = !findings.isBehind;
              break;
            }
            quietAtRound = notifier?.busyRounds;
          } else quietAtRound = undefined;
          // A slow poll earns a long rest, which ends early once the drain may be over.
          const restEndsAt = polledAt + 10 * (polledAt - began);
          const dueAt = polledAt + (findings ? soonest(findings.waitsMs) : Infinity);
          const rests = (now: number) => now < restEndsAt && (running.dispatcher.isWorking || now < dueAt);
          do await sleep(Math.max(0, Math.min(leftMs(), DRAIN_POLL_MS)));
          while (leftMs() > 0 && rests(performance.now()));
        }
        // A sender that is only ever drained has no other time for retention.
        if (!wasStarted) await inTime(running.chores.firstRound);
        return result;
      } finally {
        this.#running?.dispatcher.hurry(false);
        const restMs = Math.max(0, endsAt - closingMs - performance.now());
        // If a request that is cut short never counted as an attempt, a receiver that is slower than a whole drain
        // would be tried for ever, and never be seen to fail.
        const overdueMs = this.#stops.length > 0 ? undefined : maxMs / 2;
        if (!wasStarted) await this.#end(Math.min(restMs, this.#stops[0] ?? restMs), async () => {}, overdueMs);
        for (const stop of stopCounting) stop();
      }
    });
    return (await getsTurn) ? drained : result;
  }

  #inOrder<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(step);
    this.#last = result.catch(() => {});
    return result;
  }

  /** Switches notices on before the first attempt, so that nothing which that attempt causes goes unrecorded. */
  async #prepare(): Promise<true> {
    await this.#context.store.migrate();
    await keepNoticesOn(this.#context);
    return true;
  }

  #launch(isDrain: boolean) {
    const context = this.#context;
    if (!this.#running) {
      const dispatcher = new Dispatcher(context, systemClock(context.settings.now), isDrain);
      this.#running = { dispatcher, chores: startChores(context) };
      context.link.dispatcher = dispatcher;
    }
    return this.#running;
  }

  /** Resolves to whether the store kept answering. */
  async #end(graceMs: number, alsoAwait: () => Promise<void>, overdueMs?: number): Promise<boolean> {
    const { store, egress, activityLog, signals, link } = this.#context;
    const running = this.#running;
    this.#running = undefined;
    const work = (async () => {
      if (running) {
        await Promise.all([running.dispatcher.stop(graceMs, overdueMs), running.chores.stop()]);
        await activityLog.flush(store.chores).catch(signals.report);
      }
      await alsoAwait();
      return true;
    })();
    let finished = await within(work, (running ? graceMs : 0) + PATIENCE_MS);
    for (let leftMs = 1; !finished && leftMs > 0; leftMs = store.pulse.answeredAt + PATIENCE_MS - performance.now()) {
      finished = await within(work, leftMs);
    }
    running?.dispatcher.halt();
    link.dispatcher = undefined;
    await egress.close();
    return finished === true;
  }
}

const soonest = (waitsMs: number[]) => waitsMs.reduce((least, waitMs) => Math.min(least, waitMs), waitsMs[0] ?? 0);

/** What `work` resolves to, or nothing if that takes longer than `limitMs`. */
function within<Result>(work: Promise<Result>, limitMs: number): Promise<Result | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(resolve, limitMs, undefined);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

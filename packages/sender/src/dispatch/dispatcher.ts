import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Lane } from '../model/lane.js';
import { Loop } from './loop.js';
import { poll } from './poll.js';

/** A chore rests this many times as long as it ran, so that with very many endpoints it still takes a small share. */
const REST_FACTOR = 10;
const MAX_REST_MS = 5000;

export interface Dispatcher {
  wake(lanes: Lane[]): void;
  stop(graceMs: number): Promise<void>;
}

/** Delivers until stopped: the loop, and the chores around it. */
export function startDispatcher(context: Context): Dispatcher {
  const loop = new Loop(context);
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat(intervalMs: number, chore: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      const began = performance.now();
      await chore().catch(context.signals.report);
      const restMs = Math.min((performance.now() - began) * REST_FACTOR, MAX_REST_MS);
      await sleep(Math.max(intervalMs, restMs), undefined, { signal }).catch(() => {});
    }
  }

  const chores = [repeat(context.settings.pollIntervalSeconds * 1000, () => poll(context, loop, signal))];

  return {
    wake: (lanes) => loop.wake(lanes),
    async stop(graceMs) {
      stopping.abort();
      await Promise.all([loop.stop(graceMs), ...chores]);
    },
  };
}

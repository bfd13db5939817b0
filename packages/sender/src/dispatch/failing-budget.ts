import { keepsFailing } from '../policy/allot.js';
import type { Job } from '../store/queue.js';

const PER_SECOND = 100;
const BURST = 10;
/** A claim with this many healthy deliveries shows that the process is busy, for this long. */
const BUSY_JOBS = 16;
const BUSY_MS = 250;

/**
 * Paces endpoints that keep failing, while healthy ones keep this process busy. Slots alone do not: a refused
 * connection frees its slot at once, and costs several times the CPU of a delivery.
 */
export class FailingBudget {
  #tokens = BURST;
  #countedAt = 0;
  #busyUntil = 0;

  /** How many attempts such endpoints may start now. */
  available(nowMs: number): number {
    this.#tokens = Math.min(BURST, this.#tokens + ((nowMs - this.#countedAt) * PER_SECOND) / 1000);
    this.#countedAt = nowMs;
    return nowMs < this.#busyUntil ? Math.floor(this.#tokens) : Number.POSITIVE_INFINITY;
  }

  record(jobs: Job[], nowMs: number): void {
    const failing = jobs.reduce((count, { lane }) => count + Number(keepsFailing(lane)), 0);
    this.#tokens = Math.max(0, this.#tokens - failing);
    if (jobs.length - failing >= BUSY_JOBS) this.#busyUntil = nowMs + BUSY_MS;
  }
}

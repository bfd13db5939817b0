import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from './problem.js';
import type { Route } from './route.js';

const HEAVY_BODY_BYTES = 512 * 1024;
/** A request that kept the event loop busy for less than this needs no pause after it. */
const BRIEF_MS = 10;
const MAX_REST_MS = 250;
/** A request that is still running after this long is waiting for I/O or a lock, so the next one may start. */
const MAX_TURN_MS = 1000;
const MAX_WAIT_MS = 30_000;
/**
 * Payload searches and previews of bulk actions. They run until their time limit, so they queue apart from the reads
 * that a page needs.
 */
const SCANS = /(\/search\/payloads|-preview)$/;

/**
 * Runs each tenant's heavy requests one at a time. After each, it pauses for half as long as the event loop was busy
 * with it. A small request needs several turns of the event loop, and would otherwise wait for a heavy one in every
 * turn.
 */
export class Pacer {
  /** For each tenant, a promise that resolves when the pause after its last request ends. */
  readonly #ends = new Map<string, Promise<void>>();

  run<Result>(tenant: string, work: () => Promise<Result>): Promise<Result> {
    const askedAt = performance.now();
    const turn = this.#ends.get(tenant) ?? Promise.resolve();
    const start = async () => {
      if (performance.now() - askedAt < MAX_WAIT_MS) return work();
      throw new Problem(
        503,
        'overloaded',
        'Too many large requests are under way. Send fewer at a time, and try again.',
      );
    };
    const end = turn.then(async () => {
      const before = performance.eventLoopUtilization();
      await settledOrLate(result);
      const { active } = performance.eventLoopUtilization(before);
      if (active > BRIEF_MS) await sleep(Math.min(active / 2, MAX_REST_MS));
      if (this.#ends.get(tenant) === end) this.#ends.delete(tenant);
    });
    const result = turn.then(start);
    this.#ends.set(tenant, end);
    return result;
  }
}

function settledOrLate(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, MAX_TURN_MS);
    const settle = () => resolve(clearTimeout(timer));
    work.then(settle, settle);
  });
}

/** What makes a request heavy, if anything. Each kind has its own queue, so that a tenant's reads do not delay its events. */
export function weightOf({ method, access, path }: Route, body: Uint8Array | undefined) {
  if (body && body.length > HEAVY_BODY_BYTES) return 'body';
  if (method !== 'get' || access !== 'deliveries:read') return undefined;
  return SCANS.test(path) ? 'scan' : 'history';
}

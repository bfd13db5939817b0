import { LRUCache } from 'lru-cache';

/** A deletion matters only to requests that began before it, so only the latest are remembered. */
const MAX_DELETIONS = 10_000;

/** The requests that are changing each tenant in this process, so that a deletion can wait for them before it erases. */
export class RunningWrites {
  readonly #byTenant = new Map<string, Set<Promise<unknown>>>();
  readonly #closedAt = new LRUCache<string, number>({ max: MAX_DELETIONS });

  track<Result>(tenant: string, write: Promise<Result>): Promise<Result> {
    const running = this.#byTenant.get(tenant) ?? new Set();
    this.#byTenant.set(tenant, running.add(write));
    const forget = () => {
      running.delete(write);
      if (running.size === 0) this.#byTenant.delete(tenant);
    };
    write.then(forget, forget);
    return write;
  }

  /** Notes that the tenant is being deleted. Resolves once its writes that are running now have succeeded or failed. */
  async close(tenant: string): Promise<void> {
    this.#closedAt.set(tenant, performance.now());
    await Promise.allSettled(this.#byTenant.get(tenant) ?? []);
  }

  /** Whether `close()` has been called for the tenant since `time`, which is by `performance.now()`. */
  hasClosedSince(tenant: string, time: number): boolean {
    return (this.#closedAt.peek(tenant) ?? -1) >= time;
  }
}

import type { Context } from '../../context.js';
import { hasCode, SenderError } from '../../model/errors.js';
import { endpointsWithNews } from '../../store/records/pull-rows.js';

/** The most reads that may wait at once in one process. One tenant gets only a share, so that others always find room. */
const MAX_WAITERS = { endpoint: 32, tenant: 1000, process: 10_000 };
const MAX_POLL_MS = 100;
/** After each run, the poll rests this many times as long as the run took. */
const REST_FACTOR = 10;

/** The long polls of one process. While there are any, one query at a time looks for news for them all. */
export class Waiters {
  readonly #context: Context;
  readonly #byEndpoint = new Map<number, Set<() => void>>();
  readonly #byTenant = new Map<string, number>();
  #count = 0;
  #poll: NodeJS.Timeout | undefined;
  isClosed = false;

  constructor(context: Context) {
    this.#context = context;
  }

  /** Resolves when the endpoint may have news, after `limitMs`, on `signal` or on `close()`. */
  wait({ seq, tenant }: { seq: number; tenant: string }, limitMs: number, signal?: AbortSignal): Promise<void> {
    const line = this.#byEndpoint.get(seq) ?? new Set();
    const counts = { endpoint: line.size, tenant: this.#byTenant.get(tenant) ?? 0, process: this.#count };
    for (const scope of ['endpoint', 'tenant', 'process'] as const) {
      if (counts[scope] < MAX_WAITERS[scope]) continue;
      const message = `${MAX_WAITERS[scope]} reads are already waiting on this ${scope}. Use fewer, each with a higher limit.`;
      throw new SenderError(scope === 'process' ? 'overloaded' : 'quota_exceeded', message, { retryAfterSeconds: 1 });
    }
    return new Promise((resolve) => {
      const leave = () => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', leave);
        line.delete(leave);
        if (line.size === 0) this.#byEndpoint.delete(seq);
        this.#tally(tenant, -1);
        resolve();
      };
      const timer = setTimeout(leave, limitMs);
      signal?.addEventListener('abort', leave);
      this.#byEndpoint.set(seq, line.add(leave));
      this.#tally(tenant, 1);
      this.#pollIn(0);
    });
  }

  /** Wakes the read that has waited longest. If that finds events, it wakes the next. */
  wake(endpoint: number): void {
    this.#byEndpoint.get(endpoint)?.values().next().value?.();
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  close(): void {
    this.isClosed = true;
    for (const line of this.#byEndpoint.values()) for (const leave of line) leave();
  }

  #tally(tenant: string, change: number): void {
    const count = (this.#byTenant.get(tenant) ?? 0) + change;
    if (count > 0) this.#byTenant.set(tenant, count);
    else this.#byTenant.delete(tenant);
    this.#count += change;
  }

  #pollIn(restMs: number): void {
    if (this.#poll || this.isEmpty) return;
    const intervalMs = Math.min(this.#context.settings.pollIntervalSeconds * 1000, MAX_POLL_MS);
    this.#poll = setTimeout(() => this.#look(), Math.max(intervalMs, Math.min(restMs, 1000))).unref();
  }

  async #look(): Promise<void> {
    const { store, settings, signals } = this.#context;
    const [began, endpoints] = [performance.now(), [...this.#byEndpoint.keys()]];
    try {
      if (endpoints.length === 0) return;
      const news = await store.database.read((sql) => endpointsWithNews(sql, endpoints, settings.now()));
      for (const endpoint of news) this.wake(endpoint);
    } catch (error) {
      if (hasCode(error, 'stopped')) this.close();
      else signals.report(error);
    } finally {
      this.#poll = undefined;
      this.#pollIn((performance.now() - began) * REST_FACTOR);
    }
  }
}

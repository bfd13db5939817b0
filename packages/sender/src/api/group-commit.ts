import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { hasCode, SenderError } from '../model/errors.js';
import type { Enqueued, NewEvent } from '../store/queue.js';

/** One tenant's part of a commit. A whole commit is about twice that at most, so it holds the thread or the lock briefly. */
const COMMIT_BYTES = 2 * 1024 * 1024;
/** What may wait in memory for a slow store. */
const MAX_WAITING_BYTES = 512 * 1024 * 1024;
/** About what an event costs beyond its body. */
const OVERHEAD_BYTES = 1024;
/** How long a call waits for the open transaction that holds its idempotency key, and how often it looks. */
const MAX_KEY_WAIT_MS = 30_000;
const KEY_RETRY_MS = 50;

type Commit = (events: NewEvent[]) => Promise<Pick<Enqueued, 'earlierIds'>>;

interface Call {
  events: NewEvent[];
  tenants: string[];
  bytes: number;
  /** Its place among all calls. */
  number: number;
  resolve(earlierIds: Map<string, string>): void;
  reject(error: unknown): void;
}

/**
 * Lets concurrent calls share a commit. A call's events are stored together or not at all. It is not built on `batched()`,
 * which takes calls by count and in order of arrival: this takes them by bytes, and gives each tenant a fair part.
 *
 * A commit rejects with `conflict` while an open transaction holds one of its idempotency keys. That call is then set
 * aside and retried. Later calls wait with it only if they share one of its ordering keys.
 */
export class GroupCommit {
  readonly #commit: Commit;
  #waiting: Call[] = [];
  #waitingBytes = 0;
  #draining: Promise<void> | undefined;
  /** In the order of the calls. */
  readonly #aside = new Map<Call, { lines: string[]; deadline: number }>();
  #retrying: Promise<void> | undefined;
  #added = 0;
  #ended = 0;
  /** Each waits for the calls up to `last`, of which `left` have no answer yet. */
  readonly #flushes = new Set<{ last: number; left: number; resolve(): void }>();

  constructor(commit: Commit) {
    this.#commit = commit;
  }

  /** Resolves once the events are durable, to the `earlierIds` of the commit that they were part of. */
  add(events: NewEvent[]): Promise<Map<string, string>> {
    const bytes = events.reduce((sum, { body }) => sum + body.length + OVERHEAD_BYTES, 0);
    if (this.#waitingBytes + bytes > MAX_WAITING_BYTES) {
      throw new SenderError(
        'overloaded',
        'More than 512 MiB of events would be waiting for the store. Await earlier sends, or send fewer at once.',
      );
    }
    this.#waitingBytes += bytes;
    this.#draining ??= this.#drain();
    const tenants =
      events.length === 1 ? [(events[0] as NewEvent).tenant] : [...new Set(events.map(({ tenant }) => tenant))];
    const number = ++this.#added;
    return new Promise((resolve, reject) => this.#waiting.push({ events, tenants, bytes, number, resolve, reject }));
  }

  /** Resolves once every call so far has its answer. It does not wait for later calls, which may never stop coming. */
  async flush(): Promise<void> {
    const [last, left] = [this.#added, this.#added - this.#ended];
    if (left > 0) await new Promise<void>((resolve) => this.#flushes.add({ last, left, resolve }));
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      await this.#store(this.#takeCalls());
    } while (this.#waiting.length > 0);
    this.#draining = undefined;
  }

  /** The calls for one commit. Those beyond a tenant's part wait for the next, so a backlog delays only its own tenant. */
  #takeCalls(): Call[] {
    if (this.#waitingBytes <= COMMIT_BYTES) return this.#waiting.splice(0);
    const [taken, rest] = [[] as Call[], [] as Call[]];
    const bytesOf = new Map<string, number>();
    let room = 2 * COMMIT_BYTES;
    for (const call of this.#waiting) {
      const fits = room > 0 && call.tenants.every((tenant) => (bytesOf.get(tenant) ?? 0) < COMMIT_BYTES);
      // Calls of one tenant are stored in their order, so none passes one that is left.
      if (room > 0)
        for (const tenant of call.tenants)
          bytesOf.set(tenant, fits ? (bytesOf.get(tenant) ?? 0) + call.bytes : Infinity);
      if (fits) room -= call.bytes;
      (fits ? taken : rest).push(call);
    }
    this.#waiting = rest;
    return taken;
  }

  async #store(given: Call[]): Promise<void> {
    const calls = this.#aside.size > 0 ? this.#holdBackFollowers(given) : given;
    if (calls.length === 0) return;
    try {
      const { earlierIds } = await this.#commit(calls.flatMap((call) => call.events));
      // Callers will at once prepare as many bytes again. In the same turn as this commit, that would block for too long.
      if (calls.some(({ bytes }) => bytes > COMMIT_BYTES)) await nextTurn();
      for (const call of calls) this.#end(call).resolve(earlierIds);
    } catch (error) {
      if (calls.length > 1 && !hasCode(error, 'store_unavailable')) {
        // The fault may be one call's alone.
        await this.#store(calls.slice(0, calls.length >> 1));
        await this.#store(calls.slice(calls.length >> 1));
      } else if (hasCode(error, 'conflict')) for (const call of calls) this.#setAside(call);
      else for (const call of calls) this.#end(call).reject(error);
    }
  }

  /** Sets aside the calls that share an ordering key with one that is set aside, and returns the others. */
  #holdBackFollowers(calls: Call[]): Call[] {
    const held = new Set([...this.#aside.values()].flatMap(({ lines }) => lines));
    return calls.filter((call) => {
      const lines = linesOf(call);
      if (!lines.some((line) => held.has(line))) return true;
      for (const line of lines) held.add(line);
      this.#setAside(call);
      return false;
    });
  }

  #setAside(call: Call): void {
    this.#aside.set(call, { lines: linesOf(call), deadline: performance.now() + MAX_KEY_WAIT_MS });
    this.#retrying ??= this.#retry();
  }

  /** One call at a time, so that any number of them take one connection. */
  async #retry(): Promise<void> {
    while (this.#aside.size > 0) {
      await sleep(KEY_RETRY_MS);
      const held = new Set<string>();
      for (const [call, { lines, deadline }] of this.#aside) {
        if (!lines.some((line) => held.has(line))) await this.#storeAlone(call, deadline);
        if (this.#aside.has(call)) for (const line of lines) held.add(line);
      }
    }
    this.#retrying = undefined;
  }

  async #storeAlone(call: Call, deadline: number): Promise<void> {
    try {
      const { earlierIds } = await this.#commit(call.events);
      this.#end(call).resolve(earlierIds);
    } catch (error) {
      if (!hasCode(error, 'conflict') || performance.now() > deadline) this.#end(call).reject(error);
    }
  }

  #end(call: Call): Call {
    this.#aside.delete(call);
    this.#waitingBytes -= call.bytes;
    this.#ended++;
    for (const flush of this.#flushes) {
      if (call.number <= flush.last && --flush.left === 0 && this.#flushes.delete(flush)) flush.resolve();
    }
    return call;
  }
}

function linesOf({ events }: Call): string[] {
  return events.flatMap(({ tenant, orderingKey }) => (orderingKey === null ? [] : `${tenant}\0${orderingKey}`));
}

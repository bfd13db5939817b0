import { setImmediate as nextTurn } from 'node:timers/promises';
import { hasCode, SenderError } from '../model/errors.js';
import type { NewEvent } from '../store/queue.js';

/** A commit is closed once it is this large, so that it holds the thread or the lock only briefly. */
const COMMIT_BYTES = 2 * 1024 * 1024;
/** What may wait in memory for a slow store. */
const MAX_WAITING_BYTES = 512 * 1024 * 1024;
/** About what an event costs beyond its body. */
const OVERHEAD_BYTES = 1024;

interface Call {
  events: NewEvent[];
  bytes: number;
  resolve(): void;
  reject(error: unknown): void;
}

/** Lets concurrent calls share a commit. A call's events are stored together or not at all. */
export class GroupCommit {
  readonly #commit: (events: NewEvent[]) => Promise<void>;
  #waiting: Call[] = [];
  #waitingBytes = 0;
  #draining: Promise<void> | undefined;

  constructor(commit: (events: NewEvent[]) => Promise<void>) {
    this.#commit = commit;
  }

  /** Resolves once the events are durable. */
  add(events: NewEvent[]): Promise<void> {
    const bytes = events.reduce((sum, { body }) => sum + body.length + OVERHEAD_BYTES, 0);
    if (this.#waitingBytes + bytes > MAX_WAITING_BYTES) {
      throw new SenderError(
        'overloaded',
        'More than 512 MiB of events would be waiting for the store. Await earlier sends, or send fewer at once.',
      );
    }
    this.#waitingBytes += bytes;
    this.#draining ??= this.#drain();
    return new Promise((resolve, reject) => this.#waiting.push({ events, bytes, resolve, reject }));
  }

  /** Resolves once every call so far has its answer. */
  async flush(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      let [count, bytes] = [0, 0];
      for (const call of this.#waiting) {
        if (bytes >= COMMIT_BYTES) break;
        count++;
        bytes += call.bytes;
      }
      await this.#store(this.#waiting.splice(0, count));
      this.#waitingBytes -= bytes;
    } while (this.#waiting.length > 0);
    this.#draining = undefined;
  }

  async #store(calls: Call[]): Promise<void> {
    try {
      await this.#commit(calls.flatMap((call) => call.events));
      for (const call of calls) call.resolve();
    } catch (error) {
      if (calls.length === 1 || hasCode(error, 'store_unavailable')) for (const call of calls) call.reject(error);
      // The fault may be one call's alone.
      else for (const call of calls) await this.#store([call]);
    }
  }
}

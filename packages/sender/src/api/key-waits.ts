import { setTimeout as sleep } from 'node:timers/promises';
import { hasCode } from '../model/errors.js';
import type { NewEvent } from '../store/queue.js';

/** How long a call waits for the open transaction that holds its idempotency key, and how often it tries again. */
const MAX_KEY_WAIT_MS = 30_000;
const KEY_RETRY_MS = 50;

interface Wait<Result> {
  events: NewEvent[];
  lines: string[];
  deadline: number;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/**
 * The sends that wait, outside the shared commit, for an open transaction that holds one of their idempotency keys.
 * A later send waits with them only if it shares a line with one of them. A line is one ordering key of one tenant.
 */
export class KeyWaits<Result> {
  /** In the order of the calls. */
  readonly #waits = new Set<Wait<Result>>();
  /** How many of the waiting calls are in each line. */
  readonly #lines = new Map<string, number>();
  #retrying: Promise<void> | undefined;

  constructor(private readonly commit: (events: NewEvent[]) => Promise<Result>) {}

  get isEmpty(): boolean {
    return this.#waits.size === 0;
  }

  /** Whether a call in these lines would overtake a waiting call if it were stored now. */
  holdsBack(lines: string[]): boolean {
    return lines.some((line) => this.#lines.has(line));
  }

  /** Tries to commit the events until there is no conflict, or the time is up. */
  add(events: NewEvent[]): Promise<Result> {
    return new Promise((resolve, reject) => {
      const lines = linesOf(events);
      this.#waits.add({ events, lines, deadline: performance.now() + MAX_KEY_WAIT_MS, resolve, reject });
      this.#count(lines, 1);
      this.#retrying ??= this.#retry();
    });
  }

  /** Tries one call at a time, so that any number of them take one connection. */
  async #retry(): Promise<void> {
    for (let isStuck = true; this.#waits.size > 0; ) {
      if (isStuck) await sleep(KEY_RETRY_MS);
      isStuck = true;
      const held = new Set<string>();
      // A copy, or calls that keep joining a busy line would put off the next try of the others for ever.
      for (const wait of [...this.#waits]) {
        if (!wait.lines.some((line) => held.has(line))) await this.#tryOnce(wait);
        if (this.#waits.has(wait)) for (const line of wait.lines) held.add(line);
        else isStuck = false;
      }
    }
    this.#retrying = undefined;
  }

  async #tryOnce(wait: Wait<Result>): Promise<void> {
    try {
      wait.resolve(await this.commit(wait.events));
    } catch (error) {
      if (hasCode(error, 'conflict') && performance.now() <= wait.deadline) return;
      wait.reject(error);
    }
    this.#waits.delete(wait);
    this.#count(wait.lines, -1);
  }

  #count(lines: string[], change: 1 | -1): void {
    for (const line of lines) {
      const count = (this.#lines.get(line) ?? 0) + change;
      if (count > 0) this.#lines.set(line, count);
      else this.#lines.delete(line);
    }
  }
}

export function linesOf(events: NewEvent[]): string[] {
  return events.flatMap(({ tenant, orderingKey }) => (orderingKey === null ? [] : `${tenant}\0${orderingKey}`));
}

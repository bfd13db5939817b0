import { WebhookError, type WebhookErrorCode, withDeadline } from '@hookseal/protocol';
import { DOWNLOAD_LIMIT_MS, unavailable } from './download.js';

/** The least time between two fetches of one thing. It is longer than a download, so they never overlap. */
export const PAUSE_MS = 5000;
const FRESH_MS = 600_000;
/** How long a value still serves while its host fails. */
const USABLE_MS = 3_600_000;

/** Compares in both directions, so that a clock that steps back does not stop every fetch. */
export const isWithin = (limitMs: number, sinceMs: number) => Math.abs(Date.now() - sinceMs) < limitMs;

export const hasCode = (error: unknown, ...codes: WebhookErrorCode[]) =>
  error instanceof WebhookError && codes.includes(error.code);

/** A key or a key set, and when to fetch it again. */
export class Fetched<Value> {
  #held: { value: Value; atMs: number } | undefined;
  #attempt: { result: Promise<Value>; atMs: number } | undefined;

  /** Whether `current()` would start a fetch. */
  get isDue(): boolean {
    return !this.#heldWithin(FRESH_MS) && !this.isPaused;
  }

  /** Whether `latest()` would give the outcome of an earlier fetch. */
  get isPaused(): boolean {
    return this.#attempt !== undefined && isWithin(PAUSE_MS, this.#attempt.atMs);
  }

  async current(load: () => Promise<Value>): Promise<Value> {
    const fresh = this.#heldWithin(FRESH_MS);
    if (fresh) return fresh.value;
    try {
      return await this.latest(load);
    } catch (error) {
      const usable = this.#heldWithin(USABLE_MS);
      if (usable) return usable.value;
      throw error;
    }
  }

  /** Fetches, unless that was just done. Callers then share its outcome, even a failure. */
  latest(load: () => Promise<Value>): Promise<Value> {
    if (!this.#attempt || !this.isPaused) this.#attempt = { result: this.#load(load), atMs: Date.now() };
    // On workerd a fetch never settles if the request that began it is cancelled, so each caller has its own deadline.
    const tooLate = () => unavailable("The provider's keys did not arrive in time.");
    return withDeadline(this.#attempt.result, DOWNLOAD_LIMIT_MS + 500, tooLate);
  }

  async #load(load: () => Promise<Value>): Promise<Value> {
    try {
      const value = await load();
      this.#held = { value, atMs: Date.now() };
      return value;
    } catch (error) {
      // The provider has withdrawn the key.
      if (hasCode(error, 'unknown_key_id')) this.#held = undefined;
      throw error;
    }
  }

  #heldWithin(limitMs: number) {
    return this.#held && isWithin(limitMs, this.#held.atMs) ? this.#held : undefined;
  }
}

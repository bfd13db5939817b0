import { backoffMs, pause } from './pause.js';
import type { PullCalls } from './source.js';

const PER_CALL = 1000;
/** When the reader stops, an outcome that cannot be sent in this long is dropped, and its event comes again. */
const LAST_CHANCE_MS = 5000;

/** Tells the server what became of events, many in a call, and keeps trying while it is away. */
export class Answers {
  readonly #source: PullCalls;
  readonly #onError: (error: unknown) => void;
  readonly #waiting = { acknowledge: [] as string[], release: [] as string[] };
  readonly #givingUp = new AbortController();
  /** Set until the server has been told of every event. */
  sending: Promise<void> | undefined;

  constructor(source: PullCalls, onError: (error: unknown) => void) {
    this.#source = source;
    this.#onError = onError;
  }

  get isBehind(): boolean {
    return this.#waiting.acknowledge.length + this.#waiting.release.length >= 2 * PER_CALL;
  }

  add(receipt: string, isDone: boolean): void {
    this.#waiting[isDone ? 'acknowledge' : 'release'].push(receipt);
    this.sending ??= this.#send();
  }

  async finish(): Promise<void> {
    await Promise.race([this.sending, pause(LAST_CHANCE_MS, this.#givingUp.signal)]);
    this.#givingUp.abort();
  }

  async #send(): Promise<void> {
    const { signal } = this.#givingUp;
    const lists = Object.entries(this.#waiting) as ['acknowledge' | 'release', string[]][];
    // Events that were read together tend to end together.
    await pause(0, signal);
    for (let failures = 0; !signal.aborted && lists.some(([, list]) => list.length > 0); ) {
      try {
        for (const [call, list] of lists) {
          const receipts = list.slice(0, PER_CALL);
          if (receipts.length > 0) await this.#source[call]({ receipts });
          list.splice(0, receipts.length);
        }
        failures = 0;
      } catch (error) {
        this.#onError(error);
        await pause(backoffMs(failures++), signal);
      }
    }
    this.sending = undefined;
  }
}

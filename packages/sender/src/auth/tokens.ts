import type { Posting } from '../egress/egress.js';
import { retryAfterMs } from '../policy/outcome.js';
import type { Grant } from './grant.js';
import type { Denied, Granted } from './token-response.js';

/** A token is renewed this long before it expires, or halfway through a short life. */
const RENEW_EARLY_MS = 60_000;
/** It is no longer used this long before it expires, or in the last tenth of a short life, since a request takes time. */
const DROP_EARLY_MS = 10_000;
/** After a failure the token server is left alone for this long, or for as long as its `Retry-After` asks. */
const PAUSE_MS = { least: 1000, most: 300_000 };
/**
 * How many renewals 401 answers may cause in a minute. If the receiver has never accepted the token, a new one is
 * unlikely to help.
 */
const RENEWALS_A_MINUTE = { onceAccepted: 5, neverAccepted: 1 };

export interface Token {
  value: string;
  askedAt: number;
  renewAt: number;
  dropAt: number;
  /** The receiver has taken a delivery with it. */
  wasAccepted: boolean;
}

export type Waiter = (outcome: Token | Denied) => void;

/** The token of one endpoint in one process. At most one fetch of it is under way, whoever waits. */
export class Tokens {
  readonly #waiters = new Set<Waiter>();
  #token: Token | undefined;
  #fetching: Posting | undefined;
  /** The pause after a failure. Its end is measured by `performance.now()`, so a change of the wall clock cannot lengthen it. */
  #pause: { denied: Denied; untilMs: number } | undefined;
  #forcedAt: number[] = [];

  constructor(
    private readonly grant: Grant,
    private readonly now: () => number,
  ) {}

  /** The token, if there is a usable one. One that will soon expire is renewed meanwhile, so that no delivery waits. */
  current(timeoutMs: number): Token | undefined {
    const [token, now] = [this.#token, this.now()];
    if (!token || now >= token.dropAt || now < token.askedAt) return undefined;
    if (now >= token.renewAt && !this.#fetching && this.#pauseLeftMs() <= 0) this.#fetching = this.#fetch(timeoutMs);
    return token;
  }

  /** Calls `waiter` once, later, with a new token or the reason why there is none, unless it leaves first. */
  wait(waiter: Waiter, timeoutMs: number): void {
    this.#waiters.add(waiter);
    if (this.#fetching) return;
    const leftMs = this.#pauseLeftMs();
    if (!this.#pause || leftMs <= 0) this.#fetching = this.#fetch(timeoutMs);
    else {
      // A short pause is waited out, so that a retry does not lose an attempt to a failure that is over. Waiting out a
      // long one would hold slots.
      const { denied } = this.#pause;
      const isShort = leftMs <= PAUSE_MS.least;
      const resume = () => {
        if (isShort) this.#fetching = this.#fetch(timeoutMs);
        else this.#tell(denied);
      };
      const timer = setTimeout(resume, isShort ? leftMs : 0);
      this.#fetching = { abort: () => clearTimeout(timer) };
    }
  }

  /** A fetch ends when its last waiter leaves, so that it holds no socket outside the limits on concurrency. */
  leave(waiter: Waiter): void {
    if (!this.#waiters.delete(waiter) || this.#waiters.size > 0) return;
    this.#fetching?.abort();
    this.#fetching = undefined;
  }

  /** The receiver has answered 401. Returns whether there is, or may be, another token to try. */
  replace(token: Token): boolean {
    if (token !== this.#token) return true;
    const now = this.now();
    this.#forcedAt = this.#forcedAt.filter((at) => Math.abs(now - at) < 60_000);
    if (this.#forcedAt.length >= RENEWALS_A_MINUTE[token.wasAccepted ? 'onceAccepted' : 'neverAccepted']) return false;
    this.#forcedAt.push(now);
    this.#token = undefined;
    return true;
  }

  #pauseLeftMs(): number {
    return this.#pause ? this.#pause.untilMs - performance.now() : 0;
  }

  #fetch(timeoutMs: number): Posting {
    const askedAt = this.now();
    const fetching = this.grant(timeoutMs, (outcome) => {
      if (this.#fetching !== fetching) return;
      if ('token' in outcome) this.#token = toToken(outcome, askedAt);
      else if (outcome.failure.error?.code !== 'aborted') {
        const askedMs = Math.min(retryAfterMs(outcome.failure.retryAfter, this.now()), PAUSE_MS.most);
        this.#pause = { denied: outcome, untilMs: performance.now() + Math.max(askedMs, PAUSE_MS.least) };
      }
      this.#tell('token' in outcome ? (this.#token as Token) : outcome);
    });
    return fetching;
  }

  #tell(outcome: Token | Denied): void {
    const waiters = [...this.#waiters];
    this.#waiters.clear();
    this.#fetching = undefined;
    for (const waiter of waiters) waiter(outcome);
  }
}

function toToken({ token, lifetimeMs }: Granted, askedAt: number): Token {
  const expiresAt = askedAt + lifetimeMs;
  return {
    value: token,
    askedAt,
    renewAt: expiresAt - Math.min(RENEW_EARLY_MS, lifetimeMs / 2),
    dropAt: expiresAt - Math.min(DROP_EARLY_MS, lifetimeMs / 10),
    wasAccepted: false,
  };
}

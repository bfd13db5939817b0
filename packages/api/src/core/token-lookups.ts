import { setTimeout as sleep } from 'node:timers/promises';
import type { Principal } from '@hookseal/sender';
import type { Internals } from '@hookseal/sender/internal';
import { LRUCache } from 'lru-cache';
import type { ApiRequest } from './exchange.js';
import { networkOf } from './network.js';
import { Problem } from './problem.js';

/** The most tokens in one round. The sender looks them up together: one query for keys, and one for links. */
const ROUND_TOKENS = 250;
/** The pause after a round that had a bad token. */
const PAUSE_MS = 25;
const MAX_WAITING = 20_000;
const MAX_REMEMBERED = 20_000;
/** How long a bad token is remembered. It can become good only if the database is restored from a backup. */
const BAD_FOR_MS = 60_000;

type Ending = Awaited<ReturnType<Internals['access']['endingOf']>>;
type Found = Promise<Principal | undefined>;

interface Waiter {
  token: string;
  digest: string;
  resolve(found: Found): void;
}

/**
 * Looks tokens up so that bad ones, however many, put a bounded load on the database.
 *
 * A token that has worked is looked up at once, on every request, so that a revocation takes effect immediately. A
 * token that has just failed is not looked up again. Other tokens are looked up in batches, called rounds, one round at
 * a time. Client networks take turns to fill a round.
 */
export class TokenLookups {
  readonly #bearerOf: (token: string) => Found;
  readonly #endingOf: (token: string) => Promise<Ending>;
  readonly #good = new LRUCache<string, true>({ max: MAX_REMEMBERED });
  readonly #bad = new LRUCache<string, NonNullable<Ending> | 'unknown'>({ max: MAX_REMEMBERED, ttl: BAD_FOR_MS });
  /** The waiting tokens, by client network. The network whose turn is next comes first. */
  readonly #lines = new Map<string, Waiter[]>();
  #waiting = 0;
  #isRunning = false;

  constructor(bearerOf: (token: string) => Found, endingOf: (token: string) => Promise<Ending>) {
    this.#endingOf = endingOf;
    this.#bearerOf = bearerOf;
  }

  /** Whether the token was good when it was last looked up. */
  hasWorked(digest: string): boolean {
    return this.#good.has(digest);
  }

  /** Why the token was bad, if that is known. */
  faultOf(digest: string) {
    return this.#bad.get(digest);
  }

  /** Finds the token's principal. The caches keep only the `digest`, never the token. */
  find(token: string, digest: string, request: Pick<ApiRequest, 'address'>): Found {
    if (this.#good.get(digest)) return this.#lookUp(token, digest);
    if (this.#bad.has(digest)) return Promise.resolve(undefined);
    const network = networkOf(request.address());
    const line = this.#lines.get(network) ?? [];
    // One network's queue may not be longer than the number of free places, so it cannot take them all from other networks.
    if (line.length >= MAX_WAITING - this.#waiting) {
      return Promise.reject(new Problem(503, 'overloaded', 'Too many tokens are waiting to be checked. Try again.'));
    }
    return new Promise((resolve) => {
      line.push({ token, digest, resolve });
      this.#lines.set(network, line);
      this.#waiting++;
      if (!this.#isRunning) void this.#run();
    });
  }

  async #lookUp(token: string, digest: string): Found {
    const principal = await this.#bearerOf(token);
    if (principal) this.#good.set(digest, true);
    else {
      this.#good.delete(digest);
      this.#bad.set(digest, (await this.#endingOf(token).catch(() => undefined)) ?? 'unknown');
    }
    return principal;
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting > 0) {
      const round = this.#nextRound().map(({ token, digest, resolve }) => {
        const found = this.#lookUp(token, digest);
        resolve(found);
        return found.catch(() => undefined);
      });
      if ((await Promise.all(round)).includes(undefined)) await sleep(PAUSE_MS);
    }
    this.#isRunning = false;
  }

  #nextRound(): Waiter[] {
    const round: Waiter[] = [];
    // A network's queue that is put back into the map gets another turn in this same loop.
    for (const [network, line] of this.#lines) {
      this.#lines.delete(network);
      round.push(line.shift() as Waiter);
      if (line.length > 0) this.#lines.set(network, line);
      if (round.length === ROUND_TOKENS) break;
    }
    this.#waiting -= round.length;
    return round;
  }
}

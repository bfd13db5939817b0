import type { Peer } from '../store/ownership.js';

/** Whatever the store's clock says, a process gets this long to show that it is alive, also after an outage. */
const LEAST_SILENCE_MS = 1500;
/** A process that has had no beat for this long is given no work. */
const ALIVE_MS = 3000;
/**
 * A lease with less than this left is about to end. This is longer than the gap between an idle process's beats, and
 * shorter than what a live process ever has left of its lease.
 */
const EXPIRING_MS = 2500;
const CLOCK_TOLERANCE_MS = 500;

/** Another process, as this one has watched it. Times are on this process's monotonic clock. */
interface Watched extends Peer {
  steppedAt: number;
  endsAt: number;
}

/**
 * The other processes that deliver from the store, as this one has watched them. The store's clock is asked only once
 * for each renewal of a lease, so setting it neither delays a takeover nor brings one forward.
 */
export class Peers {
  #watched = new Map<number, Watched>();
  /** The most by which the store's clock can be ahead of this process's. */
  #offsetMs = Number.POSITIVE_INFINITY;
  #wasCutOff = false;
  #seenAt = Number.NEGATIVE_INFINITY;
  #doubtedAt = Number.NEGATIVE_INFINITY;

  get count(): number {
    return this.#watched.size;
  }

  /**
   * Records the other processes as the store listed them. The store's clock read `storeNow` at some moment between
   * `began` and `elapsed`.
   */
  see(peers: Peer[], storeNow: number, began: number, elapsed: number): void {
    const wasPutForward = storeNow - elapsed > this.#offsetMs + CLOCK_TOLERANCE_MS;
    this.#offsetMs = storeNow - began;
    const watch = (peer: Peer): Watched => {
      const before = this.#watched.get(peer.id);
      if (before?.step === peer.step) {
        return this.#wasCutOff ? { ...before, endsAt: Math.max(before.endsAt, elapsed + LEAST_SILENCE_MS) } : before;
      }
      const leaseMs = peer.expires_at - peer.seen_at;
      const leftMs = wasPutForward ? leaseMs : Math.min(leaseMs, peer.expires_at - storeNow);
      return { ...peer, steppedAt: elapsed - (leaseMs - leftMs), endsAt: elapsed + Math.max(leftMs, LEAST_SILENCE_MS) };
    };
    this.#watched = new Map(peers.map((peer) => [peer.id, watch(peer)]));
    this.#wasCutOff = false;
    this.#seenAt = elapsed;
  }

  /** From now on, `takeoverIn()` takes a process for alive only once it has taken another step. */
  doubt(elapsed: number): void {
    this.#doubtedAt = elapsed;
  }

  /** Call this when the store could not be reached. The other processes may not have reached it either. */
  cutOff(): void {
    this.#wasCutOff = true;
  }

  /** Those whose lease has ended by this time. */
  lapsed(elapsed: number): Peer[] {
    return this.#wasCutOff ? [] : [...this.#watched.values()].filter(({ endsAt }) => endsAt <= elapsed);
  }

  /** Whether some process's lease ends so soon that it is worth watching. */
  isExpiring(elapsed: number): boolean {
    return this.lapsed(elapsed + EXPIRING_MS).length > 0;
  }

  /**
   * In how many milliseconds a process that has fallen silent can be taken over. Undefined if it is known to be alive,
   * and 0 if it takes another beat to tell.
   */
  takeoverIn(id: number, elapsed: number): number | undefined {
    const peer = this.#watched.get(id);
    if (!peer) return 0;
    if (this.#seenAt - peer.steppedAt > LEAST_SILENCE_MS) return Math.max(0, peer.endsAt - elapsed);
    return peer.steppedAt < this.#doubtedAt ? 0 : undefined;
  }

  /** The loads of the processes that can take more endpoints. */
  loads(elapsed: number): number[] {
    return [...this.#watched.values()].flatMap(({ load, steppedAt }) =>
      load !== null && elapsed - steppedAt < ALIVE_MS ? load : [],
    );
  }
}

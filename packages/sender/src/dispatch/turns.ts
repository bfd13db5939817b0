import type { Grant, Lane, LaneState } from '../model/lane.js';
import { keepsFailing } from '../policy/allot.js';

interface Ready {
  endpoint: number;
  /** As the last claim found it. */
  state?: LaneState;
  /** It got new work after it was picked, which the claim under way may not have seen. */
  woken: boolean;
}

/**
 * The lanes that may have work, in the order of their turns: tenants in rotation, and each tenant's lanes likewise.
 * It is only this process's memory of hints. The store has the truth, and a poll restores whatever is missing here.
 */
export class Turns {
  readonly #tenants = new Map<string, Map<number, Ready>>();
  // What was full at the last claim. Asking again is useless until a slot there is freed.
  readonly #fullEndpoints = new Set<number>();
  readonly #fullTenants = new Set<string>();
  readonly #fullHosts = new Set<string>();
  #fullForFailing = false;
  /** Freed since the last pick, which the claim under way may not have seen. */
  readonly #released = new Set<LaneState>();
  /** Endpoints (by number) and tenants (by name) that are to rest, and until when. */
  readonly #held = new Map<number | string, number>();

  get isEmpty(): boolean {
    return this.#tenants.size === 0;
  }

  wake({ endpoint, tenant }: Lane): void {
    let lanes = this.#tenants.get(tenant);
    if (!lanes) {
      lanes = new Map();
      this.#tenants.set(tenant, lanes);
    }
    const ready = lanes.get(endpoint);
    if (ready) ready.woken = true;
    else lanes.set(endpoint, { endpoint, woken: true });
  }

  hold(endpointOrTenant: number | string, until: number): void {
    this.#held.set(endpointOrTenant, until);
  }

  /** The endpoints to offer to the next claim, one from each tenant in turn. */
  pick(limit: number, limitPerTenant: number, limitFailing: number, now: number): number[] {
    let failingLeft = limitFailing;
    for (const [held, until] of this.#held) if (until <= now) this.#held.delete(held);
    this.#released.clear();
    const picked: number[] = [];
    const takeNext = (lanes: Iterator<Ready>): boolean => {
      for (let next = lanes.next(); !next.done; next = lanes.next()) {
        const { state } = next.value;
        if (this.#isBlocked(next.value) || (state && keepsFailing(state) && failingLeft-- <= 0)) continue;
        next.value.woken = false;
        picked.push(next.value.endpoint);
        return true;
      }
      return false;
    };

    let cursors: Iterator<Ready>[] = [];
    for (const [tenant, lanes] of this.#tenants) {
      if (picked.length === limit) break;
      const cursor = lanes.values();
      if (!this.#fullTenants.has(tenant) && !this.#held.has(tenant) && takeNext(cursor)) cursors.push(cursor);
    }
    for (let round = 1; round < limitPerTenant && cursors.length > 0; round++) {
      cursors = cursors.filter((cursor) => picked.length < limit && takeNext(cursor));
    }
    return picked;
  }

  /** Sends whoever was served to the back, forgets lanes that ran dry, and notes what was full. */
  record(grants: Grant[]): void {
    for (const { lane, count, wanted, blockedBy } of grants) {
      const lanes = this.#tenants.get(lane.tenant);
      const ready = lanes?.get(lane.endpoint);
      if (!lanes || !ready) continue;
      ready.state = lane;

      const hasMore = count < wanted || ready.woken;
      if (count > 0 || !hasMore) {
        lanes.delete(lane.endpoint);
        if (hasMore) lanes.set(lane.endpoint, ready);
      }
      if (count > 0 || lanes.size === 0) {
        this.#tenants.delete(lane.tenant);
        if (lanes.size > 0) this.#tenants.set(lane.tenant, lanes);
      }

      if (blockedBy === 'endpoint') this.#fullEndpoints.add(lane.endpoint);
      else if (blockedBy === 'tenant') this.#fullTenants.add(lane.tenant);
      else if (blockedBy === 'host') this.#fullHosts.add(lane.host);
      else if (blockedBy === 'failing') this.#fullForFailing = true;
    }
    for (const lane of this.#released) this.release(lane);
  }

  /** One of the lane's slots is free again. */
  release(lane: LaneState): void {
    this.#released.add(lane);
    this.#fullEndpoints.delete(lane.endpoint);
    this.#fullTenants.delete(lane.tenant);
    this.#fullHosts.delete(lane.host);
    if (lane.failures > 0) this.#fullForFailing = false;
  }

  /** Other processes free slots too, and tell no one. */
  releaseAll(): void {
    this.#fullEndpoints.clear();
    this.#fullTenants.clear();
    this.#fullHosts.clear();
    this.#fullForFailing = false;
  }

  #isBlocked({ endpoint, state }: Ready): boolean {
    if (this.#fullEndpoints.has(endpoint) || this.#held.has(endpoint)) return true;
    return state !== undefined && (this.#fullHosts.has(state.host) || (this.#fullForFailing && state.failures > 0));
  }
}

import type { Context } from '../context.js';
import type { Clock } from '../model/clock.js';
import { CHOSEN, type Job } from '../model/job.js';
import { type Answer, type Ask, type Window, windowOf } from '../policy/rate-window.js';
import { keyOf } from '../store/records/deliveries.js';
import type { Lane } from './lane.js';

/** How far ahead a delivery is booked at most under a limit for its type, so that a raised limit takes effect soon. */
const MAX_BOOKING_MS = 10 * 60_000;
const MAX_BOOKINGS = 10_000;
/** The limit in a tenant's record may be raised at any moment, so a tenant that waits under it asks again this soon. */
const RECORD_RECHECK_MS = 500;
const STALE_PERMIT = { ms: 250, tries: 3 };
/** A permit that was not used stays valid for this share of its shortest window, if that is longer than `STALE_PERMIT`. */
const UNUSED_SHARE = 0.05;

/** Who has to wait for a permit: the whole endpoint or tenant, or only this delivery, which is then deferred. */
export interface Refusal {
  scope: 'endpoint' | 'tenant' | 'delivery';
  until: number;
}

/** Takes the permits that a delivery needs. */
export class RateGate {
  readonly #context: Context;
  readonly #clock: Clock;
  /** For each limit that covers only some of an endpoint's deliveries, when the last delivery that it deferred is due. */
  readonly #booked = new Map<string, number>();
  /** Until when each job's permit is valid, on the monotonic clock. */
  readonly #granted = new WeakMap<Job, number>();
  /** The same for jobs that were put back unsent. They are held by key, since reading them again makes new objects. */
  readonly #unused = new Map<string, number>();
  /** Set from a failure of the limiter until its next answer. `isTrying` says that an ask is testing whether it is back. */
  #outage: { error: unknown; isTrying: boolean } | undefined;

  constructor(context: Context, clock: Clock) {
    this.#context = context;
    this.#clock = clock;
  }

  mayLimit(lane: Lane, job: Job): boolean {
    const { own_rate_limit, tenant_rate_limit } = lane.target.source.row;
    if (own_rate_limit !== null || tenant_rate_limit !== null) return true;
    return job.perSecond !== null || (lane.target.rateLimit ?? this.#context.settings.rateLimits.tenant) !== undefined;
  }

  /** A request takes one permit, so under a limit for each type it holds one type only. */
  mayShare({ target }: Lane, type: string, other: string): boolean {
    return !target.rateLimit?.perEventType || type.toLowerCase() === other.toLowerCase();
  }

  /** Keeps the permit of a job that goes back unsent. Under a low limit, the next could be hours away. */
  keepPermit(job: Job): void {
    const until = this.#granted.get(job);
    if (until === undefined) return;
    if (this.#unused.size > MAX_BOOKINGS) this.#unused.clear();
    this.#unused.set(keyOf(job), until);
  }

  /** Resolves to nothing if the delivery may go now. */
  async ask({ tenant, target }: Lane, job: Job, type: string): Promise<Refusal | undefined> {
    if (this.#reusePermit(job)) return undefined;
    const { settings, metrics } = this.#context;
    const { rateLimit } = target;
    const ofType = rateLimit?.perEventType ? ` ${type.toLowerCase()}` : '';
    const own = rateLimit && windowOf(`endpoint ${target.source.row.id}${ofType}`, rateLimit);
    // The tenant's own limit applies in addition to the operator's, so changing its window gains the tenant no permits.
    const { id, own_rate_limit, tenant_rate_limit } = target.source.row;
    const lowered = own_rate_limit ? windowOf(`endpoint ${id} (own)`, JSON.parse(own_rate_limit)) : undefined;
    const tenantLimit = settings.rateLimits.tenant?.(tenant);
    const tenants = tenantLimit && windowOf(`tenant ${tenant}`, tenantLimit);
    const recorded = tenant_rate_limit ? windowOf(`record ${tenant}`, JSON.parse(tenant_rate_limit)) : undefined;
    const replays = replayWindow(job);
    const windows = [own, lowered, tenants, recorded, replays].filter((each) => each !== undefined);
    const refusal = windows.length > 0 ? await this.#take({ tenant, windows, count: 1 }) : undefined;
    if (!refusal) {
      const shortestMs = Math.min(...windows.map(({ windowSeconds }) => windowSeconds * 1000));
      const goodMs = Math.max(STALE_PERMIT.ms, shortestMs * UNUSED_SHARE);
      if (windows.length > 0) this.#granted.set(job, this.#clock.elapsed() + goodMs);
      return undefined;
    }

    const { window, retryAt } = refusal;
    if (window !== replays) metrics?.denied(tenant, 'rate');
    if (window === recorded)
      return { scope: 'tenant', until: Math.min(retryAt, this.#clock.now() + RECORD_RECHECK_MS) };
    if (window === tenants) return { scope: 'tenant', until: retryAt };
    if (window === lowered || (window === own && !ofType)) return { scope: 'endpoint', until: retryAt };
    // The endpoint's other deliveries must go on. The deferred ones are spaced out, or they would all fall due at once.
    if (this.#booked.size > MAX_BOOKINGS) this.#booked.clear();
    const spaced = (this.#booked.get(window.name) ?? 0) + (window.windowSeconds * 1000) / window.limit;
    const latest = window === replays ? Number.POSITIVE_INFINITY : this.#clock.now() + MAX_BOOKING_MS;
    const until = Math.min(Math.max(retryAt, spaced), latest);
    this.#booked.set(window.name, until);
    return { scope: 'delivery', until: Math.ceil(until) };
  }

  #reusePermit(job: Job): boolean {
    const until = this.#unused.size > 0 ? this.#unused.get(keyOf(job)) : undefined;
    if (until === undefined) return false;
    this.#unused.delete(keyOf(job));
    this.#granted.set(job, until);
    return this.#clock.elapsed() < until;
  }

  /**
   * A permit that arrives late would be used together with later ones and exceed the rate. So it is given back and asked
   * for again, a limited number of times. Under a low limit, the next permit could otherwise be hours away.
   */
  async #take(ask: Ask): Promise<Answer['refusal']> {
    for (let tries = 1; ; tries++) {
      const { refusal, at } = await this.#askLimiter(ask);
      if (refusal || this.#clock.now() - at <= STALE_PERMIT.ms || tries === STALE_PERMIT.tries) return refusal;
      // This is not awaited, so that it shares a call of the limiter with the next ask, which reports a failure.
      this.#context.limiter.take({ ...ask, grantedAt: at }).catch(() => {});
    }
  }

  /**
   * Asks the limiter. While it is failing, only one ask at a time waits for it, because each ask holds a slot that
   * others could use.
   */
  async #askLimiter(ask: Ask): Promise<Answer> {
    if (this.#outage?.isTrying) throw this.#outage.error;
    if (this.#outage) this.#outage.isTrying = true;
    try {
      const answer = await this.#context.limiter.take(ask);
      this.#outage = undefined;
      return answer;
    } catch (error) {
      this.#outage = { error, isTrying: false };
      throw error;
    }
  }
}

/** A bulk replay's due times are already spaced out. This window keeps its rate when those times have been missed. */
function replayWindow({ replay, perSecond, dueAt }: Job): Window | undefined {
  // An attempt that a person asked for singly is not held to the bulk replay's rate.
  if (perSecond === null || dueAt === CHOSEN) return undefined;
  const limit = Math.max(1, Math.floor(perSecond));
  return { ...windowOf(`replay ${replay}`, { limit, windowSeconds: limit / perSecond }), noSlack: true };
}

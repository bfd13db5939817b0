import type { Context } from '../context.js';
import { type Answer, type Window, windowOf } from '../policy/rate-window.js';
import { holdBack, type Outcome, putBack } from './attempt.js';
import type { Task } from './targets.js';

const LIMITER_RETRY_MS = 1000;
/** A hold is this short at most, so that a limit that has been raised takes effect soon. */
const MAX_HOLD_MS = 5000;
/** How far ahead a delivery is booked at most, for the same reason. */
const MAX_BOOKING_MS = 10 * 60_000;
const MAX_BOOKINGS = 10_000;

/** Takes the permits that a claimed delivery needs, and reschedules one that gets none. */
export class RateGate {
  readonly #context: Context;
  /** For each limit on one event type, when its last rescheduled delivery is due. */
  readonly #booked = new Map<string, number>();

  constructor(context: Context) {
    this.#context = context;
  }

  mayLimit({ target }: Task): boolean {
    return target.signer !== undefined && (target.rateLimit ?? this.#context.settings.rateLimits.tenant) !== undefined;
  }

  /** Resolves to nothing if the delivery may go now. Never rejects. */
  async refusal(task: Task): Promise<Outcome | undefined> {
    const { settings, limiter, signals } = this.#context;
    const { tenant } = task.lane;
    const { id, rateLimit } = task.target;
    try {
      const type = rateLimit?.perEventType ? ` ${task.message.type.toLowerCase()}` : '';
      const own = rateLimit && windowOf(`endpoint ${id}${type}`, rateLimit);
      const tenantLimit = settings.rateLimits.tenant?.(tenant);
      const windows = [own, tenantLimit && windowOf(`tenant ${tenant}`, tenantLimit)].filter(
        (each) => each !== undefined,
      );
      if (windows.length === 0) return undefined;
      const { refusal } = await limiter.take({ tenant, windows, count: 1 });
      return refusal && this.#reschedule(task, refusal, own);
    } catch (error) {
      signals.report(error);
      return holdBack(this.#context, task, 'limiter_unavailable', LIMITER_RETRY_MS);
    }
  }

  #reschedule(task: Task, { window, retryAt }: NonNullable<Answer['refusal']>, own: Window | undefined): Outcome {
    const { settings, metrics } = this.#context;
    metrics?.denied(task.lane.tenant, 'rate');
    if (window !== own || !task.target.rateLimit?.perEventType) {
      const until = Math.min(retryAt, settings.now() + MAX_HOLD_MS);
      return { ...putBack(task, 'rate_limited'), hold: { scope: window === own ? 'endpoint' : 'tenant', until } };
    }
    // The endpoint's other types must flow, so this one steps aside; spaced out, or its whole backlog returns at once.
    if (this.#booked.size > MAX_BOOKINGS) this.#booked.clear();
    const spaced = (this.#booked.get(window.name) ?? 0) + (window.windowSeconds * 1000) / window.limit;
    const dueAt = Math.min(Math.max(retryAt, spaced), settings.now() + MAX_BOOKING_MS);
    this.#booked.set(window.name, dueAt);
    return { lease: task, next: { status: 'pending', dueAt: Math.ceil(dueAt), reason: 'rate_limited' } };
  }
}

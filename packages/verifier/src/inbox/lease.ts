import type { Claim, ClaimResult, EventKey, Inbox, Labels, Setback, SharedTransaction } from './contract.js';
import { InboxError, takenOver } from './inbox-error.js';
import { timeLimited } from './time-limit.js';

export interface LeasePolicy {
  readonly leaseMs: number;
  readonly maxHandlerMs: number;
  readonly retentionMs: number;
}

// A lease is renewed three times in its length, so that it survives one failed renewal.
const BEATS_PER_LEASE = 3;
const COMPLETION_RETRY_MS = 500;

const ignore = () => {};

/** Claims an event. Resolves to the lease on it, or to why there is none. */
export async function acquire<Tx>(
  inbox: Inbox<Tx>,
  event: EventKey & Labels,
  policy: LeasePolicy,
): Promise<Lease<Tx> | Exclude<ClaimResult, { state: 'claimed' }>> {
  const { leaseMs, retentionMs } = policy;
  const { source, identity, id, type } = event;
  // The fields are copied by hand, because a spread costs more than the rest of this function.
  const claim = { source, identity, id, type, token: crypto.randomUUID(), leaseMs, retentionMs };
  let pending: Promise<ClaimResult> | undefined;
  try {
    const result = await timeLimited(() => (pending = inbox.claim(claim)));
    return result.state === 'claimed' ? new Lease(inbox, claim, policy.maxHandlerMs, result) : result;
  } catch (error) {
    // The claim may still succeed, or may have succeeded and lost its reply. No handler will run under it, so it is
    // released to let the retry through.
    const release = () => inbox.release(claim);
    pending?.then(release, release).catch(ignore);
    throw error;
  }
}

/** Ownership of one event, renewed until it is completed, released or lost. */
export class Lease<Tx> {
  readonly firstSeenMs: number;
  /** This run's number, from 1. */
  attempt: number;
  /** Resolves, with the reason, if the lease is lost while the handler runs. */
  readonly lost: Promise<InboxError>;
  readonly #inbox: Inbox<Tx>;
  readonly #claim: Claim;
  readonly #maxHandlerMs: number;
  #startedMs = performance.now();
  #heldUntilMs: number;
  #held = true;
  #loss: InboxError | undefined;
  #announceLoss: (loss: InboxError) => void = ignore;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #controller: AbortController | undefined;
  #shared: SharedTransaction<Tx> | undefined;

  constructor(inbox: Inbox<Tx>, claim: Claim, maxHandlerMs: number, won: { firstSeenMs: number; attempts: number }) {
    this.#inbox = inbox;
    this.#claim = claim;
    this.#maxHandlerMs = maxHandlerMs;
    this.#heldUntilMs = this.#startedMs + claim.leaseMs;
    this.firstSeenMs = won.firstSeenMs;
    this.attempt = won.attempts;
    this.lost = new Promise((resolve) => {
      this.#announceLoss = resolve;
    });
    this.#scheduleBeat();
  }

  // The signal is made on first read, because most handlers never use it and an AbortController costs more than a
  // signature check.
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#loss) this.#controller.abort(this.#loss);
    return this.#controller.signal;
  }

  get isLost(): boolean {
    return this.#loss !== undefined;
  }

  get tx(): Tx | undefined {
    this.#shared ??= this.#inbox.share?.(this.#claim, this.signal);
    return this.#shared?.tx;
  }

  /** Marks the event completed, or rejects. `setback` is for a shared transaction that fails to commit. */
  async complete(answer: string | undefined, setback?: (error: unknown) => Setback | undefined): Promise<void> {
    this.#stopRenewing();
    let isCommitted: boolean;
    try {
      isCommitted = (await this.#shared?.commit()) ?? false;
    } catch (error) {
      await this.release(setback?.(error));
      throw error;
    }
    const mark = () => timeLimited(() => this.#inbox.complete(this.#claim, answer));
    if (isCommitted) {
      // The event is already completed. If its answer cannot be saved, a duplicate just gets the default answer.
      if (answer !== undefined) await mark().catch(ignore);
      return;
    }
    const completed = await mark().catch((error) => {
      completeLater(mark, performance.now() + this.#claim.leaseMs);
      throw error;
    });
    if (!completed) throw takenOver();
  }

  /** Holds the event with no limit, until `beginAfter` starts its handler's time. */
  hold(): void {
    if (this.#startedMs === Number.POSITIVE_INFINITY) return;
    this.#startedMs = Number.POSITIVE_INFINITY;
    clearTimeout(this.#timer);
    this.#scheduleBeat();
  }

  /** Holds the event until `turn` resolves, and only then counts its attempt and starts its handler's time. */
  async beginAfter(turn?: Promise<unknown>): Promise<void> {
    this.hold();
    await turn;
    this.#startedMs = performance.now();
    if (this.#loss) throw this.#loss;
    if (!(await timeLimited(async () => this.#inbox.countAttempt?.(this.#claim)))) throw takenOver();
    this.attempt++;
  }

  /** Stops holding the event and leaves it as an interrupted one, for the next worker. */
  abandon(): void {
    this.#stopRenewing();
  }

  /** Removes a stored event that no handler was for. If that fails, its lease runs out and it is tried again. */
  async forget(): Promise<void> {
    this.#stopRenewing();
    await timeLimited(async () => this.#inbox.forget?.(this.#claim));
  }

  /** Lets a retry run. Never rejects: a lease that cannot be released runs out instead. */
  async release(setback?: Setback): Promise<void> {
    this.#stopRenewing();
    await this.#shared?.rollback().catch(ignore);
    await timeLimited(() => this.#inbox.release(this.#claim, setback)).catch(ignore);
  }

  #scheduleBeat(): void {
    const allowedMs = this.#startedMs + this.#maxHandlerMs - performance.now();
    const beatMs = this.#claim.leaseMs / BEATS_PER_LEASE;
    this.#timer = allowedMs > beatMs ? after(beatMs, () => this.#renew()) : after(allowedMs, () => this.#overrun());
  }

  async #renew(): Promise<void> {
    const askedMs = performance.now();
    try {
      if (!(await timeLimited(() => this.#inbox.renew(this.#claim)))) this.#lose(takenOver());
      this.#heldUntilMs = askedMs + this.#claim.leaseMs;
    } catch (cause) {
      // Give up while the lease still stands, so that the handler hears of it before another run can start.
      if (performance.now() + this.#claim.leaseMs / BEATS_PER_LEASE >= this.#heldUntilMs) {
        this.#lose(
          new InboxError('lease_lost', "The lease could not be renewed. Check the inbox's database.", { cause }),
        );
      }
    }
    if (this.#held) this.#scheduleBeat();
  }

  #overrun(): void {
    const message = `The handler did not finish in ${this.#maxHandlerMs / 1000} s. Make sure that it always answers, or raise \`maxHandlerSeconds\`.`;
    this.#lose(new InboxError('lease_lost', message));
  }

  #lose(loss: InboxError): void {
    if (!this.#held) return;
    this.#stopRenewing();
    this.#loss = loss;
    // This comes before the abort, so that a handler that returns early on its signal is not taken for one that
    // finished.
    this.#announceLoss(loss);
    this.#controller?.abort(loss);
    this.#shared?.rollback().catch(ignore);
  }

  #stopRenewing(): void {
    this.#held = false;
    clearTimeout(this.#timer);
  }
}

// The handler has succeeded, and only the completion is missing. If it is written before the sender retries, nothing
// runs twice.
function completeLater(mark: () => Promise<unknown>, untilMs: number): void {
  after(COMPLETION_RETRY_MS, () => {
    mark().catch(() => {
      if (performance.now() < untilMs) completeLater(mark, untilMs);
    });
  });
}

/** A timer that does not keep the process alive. Outside Node a timer is a number, with no `unref`. */
function after(delayMs: number, run: () => void): ReturnType<typeof setTimeout> {
  const timer = setTimeout(run, Math.max(0, delayMs));
  timer.unref?.();
  return timer;
}

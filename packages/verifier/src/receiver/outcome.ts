import type { Inbox } from '../inbox/contract.js';
import type { Webhook } from '../verify/webhook.js';
import type { OutcomeReason, Verdict } from './verdict.js';

/** What became of one request, one item of a batch, or one run by a worker. Hookseal puts no secret, signature or payload in it. */
export interface Outcome {
  /** Why it ended as it did. */
  readonly reason: OutcomeReason;
  /** The HTTP status of the answer. */
  readonly status: number;
  /** The cause and the fix; for `handler_failed`, what the handler threw. Absent when nothing went wrong. */
  readonly error: Error | undefined;
  /** The endpoint's or the tenant's name in the inbox. */
  readonly source: string | undefined;
  /** The event's id, once the signature is verified. */
  readonly id: string | undefined;
  /** The event's type, once the signature is verified. */
  readonly type: string | undefined;
  /** The id of the key that matched. */
  readonly keyId: string | undefined;
  /** The version of the signature that matched. */
  readonly signatureVersion: string | undefined;
}

/** An outcome that has an error. */
export type Problem = Outcome & { readonly error: Error };

/** Counts one outcome. */
export type OutcomeCounter = (reason: OutcomeReason) => void;

/** What `createMetrics()` gives. Each receiver and worker calls it once, when it is created. */
export interface ReceiverMetrics {
  /** Gives the function that counts a receiver's outcomes. */
  forReceiver(options: { inbox?: Inbox<unknown>; source?: string }, queue: string | undefined): OutcomeCounter;
  /** Gives the function that counts a worker's outcomes. */
  forWorker(inbox: Inbox<unknown>, queue: string): OutcomeCounter;
}

/** The options through which a receiver or a worker reports. */
export interface OutcomeHooks {
  /** From `createMetrics()`, in `@hookseal/verifier/metrics`. */
  metrics?: ReceiverMetrics | undefined;
  /** Hears of every request. */
  onOutcome?: (outcome: Outcome) => unknown;
  /** Hears of every outcome that has an `error`. Default: writes it to the console. */
  onProblem?: (problem: Problem) => unknown;
}

const QUIET_MS = 60_000;

export type Reporter = (verdict: Verdict, source?: string, webhook?: Partial<Webhook>) => void;

export function createReporter(
  { onOutcome, onProblem = consoleLog() }: OutcomeHooks,
  count?: OutcomeCounter,
): Reporter {
  return ({ reason, answer, error, isReported }, source, webhook) => {
    if (!isReported) count?.(reason);
    // Reading the id can mean parsing the body.
    if (isReported || (!onOutcome && !error)) return;
    const { id, type, keyId, signatureVersion } = webhook ?? {};
    const outcome = { reason, status: answer.status, error, source, id, type, keyId, signatureVersion };
    if (onOutcome) void callHook(onOutcome, outcome);
    if (outcome.error) void callHook(onProblem, outcome as Problem);
  };
}

// A broken hook must not change the answer, delay it, or end the process.
async function callHook<T>(hook: (outcome: T) => unknown, outcome: T): Promise<void> {
  try {
    await hook(outcome);
  } catch (error) {
    console.error('[hookseal] An outcome hook threw:', error);
  }
}

function consoleLog(): (problem: Problem) => void {
  const quietUntilMs = new Map<OutcomeReason, number>();
  return ({ reason, status, error, source, id }) => {
    const event = () => JSON.stringify({ source, id });
    // The id stays out of the first argument, where a `%c` in it would swallow the error.
    if (reason === 'handler_failed') return console.error(`[hookseal] ${status} ${reason}`, `${event()}:`, error);
    if (reason === 'dead') return console.error(`[hookseal] dead ${event()}: ${error.message}`);
    // A refusal is logged, since it may mean a wrong secret. But anyone can cause one, so the rate of these lines is
    // limited.
    const nowMs = performance.now();
    if (nowMs < (quietUntilMs.get(reason) ?? 0)) return;
    quietUntilMs.set(reason, nowMs + QUIET_MS);
    const line = `[hookseal] ${status} ${reason}: ${error.message}`;
    if (status < 500) console.warn(line);
    else console.error(line, ...(error.cause === undefined ? [] : [error.cause]));
  };
}

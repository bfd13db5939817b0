import type { DueEvent, Setback } from '../inbox/contract.js';
import { Lease } from '../inbox/lease.js';
import { withError } from '../inbox/run-errors.js';
import { batchWork, itemsToRun, workFor } from '../receiver/dispatch.js';
import { describe, runLeased, type Work } from '../receiver/leased.js';
import type { Reporter } from '../receiver/outcome.js';
import { HandlerError } from '../receiver/receiver-error.js';
import { failed, isSuccess, refused, type Verdict } from '../receiver/verdict.js';
import { restoreWebhook, type StoredMeta } from '../verify/stored.js';
import type { Webhook } from '../verify/webhook.js';
import { metaIn } from './dead-events.js';
import type { Intake } from './intake.js';
import type { WorkerOptions, WorkerSettings } from './options.js';
import type { Suspects } from './suspects.js';

/** How one run of a stored event ended. */
export type RunResult = 'completed' | 'retrying' | 'dead';

/** What a run needs of the worker's loop. */
export interface Shift {
  suspects: Suspects;
  isStopping(): boolean;
  /** Resolves to the body once it is read and the event may run. */
  afterReading(reading: Promise<Uint8Array | undefined>): Promise<Uint8Array | undefined>;
}

const AFTER_FAILED_READ_MS = 1000;
const NEVER_ENDED = 'Its last run never ended. The worker was killed, or the handler crashed it.';

/** Gives the function that runs one claimed event and settles it. That function never rejects. */
export function createRunner<Tx, Payload>(
  { inbox, schema }: WorkerOptions<Tx, Payload>,
  { terms: usual, termsFor, retryDelaysMs }: WorkerSettings,
  intake: Intake,
  report: Reporter,
) {
  return (
    event: DueEvent,
    token: string,
    handler: unknown,
    { suspects, isStopping, afterReading }: Shift,
  ): Promise<RunResult> => {
    const { source, identity } = event;
    const { leaseMs, retentionMs, maxHandlerMs } = usual.policy;
    const claim = { source, identity, token, leaseMs, retentionMs, isPatient: true };
    const lease = new Lease<unknown>(inbox, claim, maxHandlerMs, event);
    const retryInMs = () => retryDelaysMs[lease.attempt - 1];
    let webhook: Webhook | undefined;
    let { body } = event;
    let released = false;

    function setback(verdict: Verdict): Setback {
      released = true;
      return { retryInMs: retryInMs(), error: withError(event.error, lease.attempt, describe(verdict, webhook)) };
    }

    async function attempt(): Promise<Verdict> {
      const meta: StoredMeta = JSON.parse(event.meta);
      const terms = termsFor(meta.scheme);
      claim.retentionMs = terms.policy.retentionMs;
      webhook = restoreWebhook(meta, body, terms.scheme);
      const occasion = { terms, handler, schema, inbox, report, source };
      const items = itemsToRun(occasion, webhook);
      const work = items ? batchWork(occasion, webhook, items, identity) : await workFor(occasion, webhook);
      const ignore: Work = async () => ({ reason: 'ignored', answer: terms.accepted, isPartial: true });
      return runLeased(lease, work ?? ignore, { terms, source, webhook, report, setback });
    }

    const giveUp = (verdict: Verdict) => lease.release(setback(verdict)).then(() => verdict);
    const run = () => attempt().catch((error) => giveUp(refused(error)));

    function conclude(verdict: Verdict): RunResult {
      report(verdict, source, webhook);
      if (isSuccess(verdict)) return 'completed';
      // A completion that failed may still be written, so the event was not released. Its next claim shows whether it
      // was completed.
      if (retryInMs() !== undefined || (verdict.reason === 'inbox_unavailable' && !released)) return 'retrying';
      const error = new HandlerError(
        'dead',
        `A stored event is dead after ${lease.attempt} attempts. Mend the cause, then rerun() it.`,
      );
      const { id, type } = metaIn(event.meta);
      report({ reason: 'dead', answer: verdict.answer, error }, source, webhook ?? { id, type });
      return 'dead';
    }

    /** Leaves the event to a later claim, with no attempt counted. */
    async function putBack(error?: unknown): Promise<RunResult> {
      if (error) report(refused(error), source);
      if (event.wasInterrupted) lease.abandon();
      else await lease.release(error ? { retryInMs: AFTER_FAILED_READ_MS, error: event.error ?? '' } : undefined);
      return 'retrying';
    }

    const runAfter = (turn?: Promise<unknown>) => lease.beginAfter(turn).then(() => run().then(conclude), putBack);
    const runAlone = () => suspects.alone((turn) => runAfter(turn.then(() => suspects.isStopping && Promise.reject())));

    // Another event may have crashed the process during its last attempt, so it gets one attempt more than the schedule
    // gives.
    if (event.wasInterrupted && event.attempts > retryDelaysMs.length + 1) {
      return giveUp(failed(new HandlerError('handler_failed', NEVER_ENDED))).then(conclude);
    }
    if (!event.unreadBytes) return event.wasInterrupted ? runAlone() : suspects.beside(run().then(conclude));
    lease.hold();
    return afterReading(intake.readBody(event, () => !isStopping() && !lease.isLost)).then((whole) => {
      if (!whole || isStopping()) return putBack();
      body = whole;
      return event.wasInterrupted ? runAlone() : suspects.beside(runAfter());
    }, putBack);
  };
}

import type { Inbox, Labels, Setback } from '../inbox/contract.js';
import { InboxError } from '../inbox/inbox-error.js';
import { acquire, Lease } from '../inbox/lease.js';
import { describeError, withError } from '../inbox/run-errors.js';
import type { Webhook } from '../verify/webhook.js';
import { retryLater } from './answer.js';
import { keepAnswer, keptAnswer, uncompressed } from './kept-answer.js';
import type { Reporter } from './outcome.js';
import type { Terms } from './terms.js';
import { failed, isSuccess, refused, type Verdict } from './verdict.js';

const MAX_LABEL_LENGTH = 256;

/** Work on an event. Its verdict decides whether the event is completed. */
export type Work = (lease: Lease<unknown> | undefined) => Promise<Verdict>;

interface Settling {
  terms: Terms;
  source: string;
  webhook: Webhook;
  /** Hears of a handler that fails after the lease is lost. */
  report: Reporter;
  /** For a stored event: what follows a failure. */
  setback?(verdict: Verdict): Setback;
}

/** Does the work under a lease on each identity, unless one is completed or in progress. It gets the last lease. */
export async function runOnce(
  inbox: Inbox<unknown>,
  [identity, ...others]: readonly string[],
  work: Work,
  settling: Settling,
): Promise<Verdict> {
  if (identity === undefined) return work(undefined);
  const { policy, accepted } = settling.terms;
  const claim = await acquire(inbox, { source: settling.source, identity, ...labelsOf(settling.webhook) }, policy);
  if (claim instanceof Lease) {
    return runLeased(claim, others.length > 0 ? () => runOnce(inbox, others, work, settling) : work, settling);
  }
  if (claim.state === 'completed') return { reason: 'duplicate', answer: keptAnswer(claim.answer, accepted) };
  return { reason: 'in_progress', answer: retryLater(claim.leaseLeftMs) };
}

/** Does the work and settles its lease. Never rejects. */
export async function runLeased(lease: Lease<unknown>, work: Work, settling: Settling): Promise<Verdict> {
  const { terms, source, webhook, report } = settling;
  const isStored = settling.setback !== undefined;
  const setback = (verdict: Verdict) =>
    settling.setback?.(verdict) ?? {
      retryInMs: 0,
      error: withError(undefined, lease.attempt, describe(verdict, webhook)),
    };
  const running = work(lease).catch(refused);
  const first = await Promise.race([lease.lost, running]);
  if (first instanceof InboxError) {
    // The lease is not released while the handler may still be writing. The rest of the lease gives the handler time to
    // stop.
    void running.then((late) => {
      if (late.reason === 'handler_failed' && late.error?.cause !== first) report(late, source, webhook);
      return lease.release(setback(failed(first)));
    });
    return failed(first);
  }
  if (!isSuccess(first)) return lease.release(setback(first)).then(() => first);
  // An event that had no handler is not completed, so that a later copy can run once a handler exists.
  if (first.isPartial) return (isStored ? lease.forget() : lease.release()).then(() => first, failed);
  const plain = first.answer.headers['content-encoding'] ? await uncompressed(first.answer) : first.answer;
  const answer = isStored ? undefined : keepAnswer(plain, terms.accepted);
  return lease.complete(answer, (error) => setback(failed(error))).then(() => first, failed);
}

export function describe({ reason, answer, error }: Verdict, webhook: Webhook | undefined): string {
  return describeError(reason, error ?? `The handler answered ${answer.status}.`, webhook);
}

const label = (text: string | undefined) => text?.slice(0, MAX_LABEL_LENGTH).replace(/[\0\p{Cs}]/gu, '\uFFFD');

export const labelsOf = ({ id, type }: Webhook): Labels => ({ id: label(id), type: label(type) });

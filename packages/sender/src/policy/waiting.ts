import type { DeliveryReason, Waiting, WaitingReason } from '../model/delivery.js';
import type { Endpoint } from '../model/endpoint.js';
import { CHOSEN, dueSince, type Job, PARKED } from '../model/job.js';

/** What is known of a queued delivery and of its surroundings. */
export interface Circumstances extends Pick<Job, 'dueAt' | 'queuedAt' | 'attempts' | 'tries' | 'replay'> {
  reason: DeliveryReason | null;
  endpoint: Pick<Endpoint, 'status' | 'pull' | 'batch'>;
  isSuspended: boolean;
  isChallenged: boolean;
  /** Null while the breaker is closed. It is in the past while the breaker lets one request through at a time. */
  openUntil: number | null;
  /** The end of the rest that the receiver asked for. */
  restUntil: number;
  /** The first delivery with its ordering key, if that is another. */
  blockedBy: string | null;
  isSending: boolean;
  /** Set while its endpoint's owner waits for a permit: until when, or null if that is not known. */
  permitAt: number | null | undefined;
  hasWorker: boolean;
}

const waits = (reason: WaitingReason, until: number | null = null, isInferred = false): Waiting => ({
  reason,
  until: until === null ? null : new Date(until),
  blockedBy: null,
  isInferred,
});

/** Why a delivery waits. Of several reasons, it gives the one that has to end first or that lasts longest. */
export function waitingOf(known: Circumstances, now: number): Waiting {
  const { endpoint, dueAt, openUntil, restUntil, blockedBy } = known;
  if (known.isSending) return waits('sending');
  if (endpoint.status === 'disabled' || endpoint.status === 'deleted') return waits('endpoint_closed');
  if (known.isSuspended) return waits('suspended');
  if (known.isChallenged) return waits('challenge');
  if (endpoint.status === 'paused') return waits('paused');
  if (blockedBy) return { ...waits('ordering'), blockedBy };

  const own = dueAt > Math.max(now, CHOSEN) && dueAt !== PARKED ? ownReason(known) : undefined;
  if (endpoint.pull) return own && own !== 'backoff' ? waits(own, dueAt) : waits('pull', own ? dueAt : null);
  const ownUntil = own ? dueAt : 0;
  const restsUntil = Math.max(restUntil, openUntil ?? 0);
  // The same `Retry-After` has also delayed this delivery's own retry, by a little longer.
  if (restUntil > now && restUntil === restsUntil && own === 'backoff')
    return waits('retry_after', Math.max(restUntil, dueAt));
  if (restsUntil > Math.max(now, ownUntil))
    return waits(restUntil === restsUntil ? 'retry_after' : 'breaker', restsUntil);
  return own ? waits(own, dueAt) : whileDue(known, now);
}

/** Why it has a due time of its own. */
function ownReason({ reason, replay, tries }: Circumstances): WaitingReason {
  if (replay !== null && tries === 0) return 'replay_pace';
  if (reason === 'rate_limited') return 'rate_limit';
  if (reason === 'displaced') return 'turn';
  return tries > 0 ? 'backoff' : 'scheduled';
}

function whileDue(known: Circumstances, now: number): Waiting {
  const { reason, permitAt, endpoint } = known;
  const isChosen = known.dueAt === CHOSEN;
  if (!known.hasWorker) return waits('no_worker', null, true);
  if (reason === 'key_unavailable' || reason === 'limiter_unavailable') return waits('sender_trouble');
  if (permitAt !== undefined) return waits('rate_limit', permitAt !== null && permitAt > now ? permitAt : null);
  if (known.openUntil !== null && !isChosen) return waits('breaker');
  if (reason === 'rate_limited') return waits('rate_limit', null, true);
  const fullAt = dueSince(known) + (endpoint.batch?.maxWaitSeconds ?? 0) * 1000;
  if (endpoint.batch && !isChosen && known.attempts === 0 && fullAt > now) return waits('batch', fullAt, true);
  return waits('turn', null, true);
}

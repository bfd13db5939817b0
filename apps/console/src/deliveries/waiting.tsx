import type { Delivery, Waiting } from '../api/types';
import { useView } from '../shell/view';
import { Time } from '../ui/time';
import { inWords, nextStep } from './reasons';

const WORDING: Record<Waiting['reason'], [short: string, explained: string]> = {
  sending: ['Waiting for the answer', 'The request is on its way.'],
  scheduled: ['Scheduled for later', 'The event was sent with a time of delivery.'],
  backoff: ['Waiting to retry', 'The last attempt failed, and the next follows the retry schedule.'],
  paused: ['Endpoint paused', 'It cannot go until the endpoint is resumed.'],
  suspended: ['Suspended', 'It cannot go until the operator lifts the suspension.'],
  challenge: ['Endpoint not verified', 'It cannot go until the receiver has answered the challenge for its URL.'],
  endpoint_closed: ['Endpoint disabled or deleted', 'It is about to end unsent.'],
  breaker: ['Endpoint keeps failing', 'One delivery is tried now and then. The rest follow when one succeeds.'],
  retry_after: ['Receiver asked to wait', 'It answered with a Retry-After header.'],
  rate_limit: ['Held by a rate limit', 'It cannot go until the limit has room, and others may be ahead of it.'],
  ordering: [
    'Behind an earlier event',
    'They share an ordering key, so it cannot go until that one succeeds, fails for good or is cancelled.',
  ],
  batch: ['Batch is filling', 'It goes when the batch is full, or has waited long enough.'],
  pull: ['Waiting for the reader', 'This endpoint’s receiver fetches its events, and acknowledges each.'],
  replay_pace: ['Paced by a replay', 'A replay of many deliveries spaces them out.'],
  no_worker: [
    'No worker is running',
    'No process that delivers has been seen lately. The operator needs to start one.',
  ],
  sender_trouble: ['Trouble at the sender', 'The operator needs to look at its health.'],
  turn: ['Waiting its turn', 'It is due, and nothing is known to hold it back but the deliveries ahead of it.'],
};

function Cause({ waiting: { reason, blockedBy, isInferred } }: { waiting: Waiting }) {
  const { base } = useView();
  const [short] = WORDING[reason];
  return (
    <>
      {blockedBy ? <a href={`#${base}/deliveries/${blockedBy}`}>{short}</a> : short}
      {isInferred && ' (probably)'}
    </>
  );
}

/** Why a delivery waits or has ended, in a few words. */
export function DeliveryNote({ delivery }: { delivery: Delivery }) {
  const { waiting } = delivery;
  if (!waiting) return delivery.reason && inWords(delivery.reason);
  return (
    <>
      <Cause waiting={waiting} />
      {waiting.until && (
        <>
          {' · '}
          <Time at={waiting.until} />
        </>
      )}
    </>
  );
}

/** The first entry in a pending delivery's timeline, which says what the delivery waits for. */
export function WaitingEntry({
  delivery: { attemptCount, reason },
  waiting,
}: {
  delivery: Delivery;
  waiting: Waiting;
}) {
  const step = attemptCount ? 'Next retry' : 'First attempt';
  return (
    <li className="info">
      <b>{waiting.reason === 'sending' ? `Sending attempt ${attemptCount + 1}` : step}</b> · <Cause waiting={waiting} />
      {waiting.until && (
        <p>
          Until <Time at={waiting.until} exact /> (<Time at={waiting.until} />)
        </p>
      )}
      <p className="muted">{WORDING[waiting.reason][1]}</p>
      {reason && reason !== 'rate_limited' && waiting.reason !== 'sending' && (
        <p className="muted">
          {inWords(reason)}. {nextStep(reason)}
        </p>
      )}
    </li>
  );
}

import { request } from '../api/request';
import type { Delivery, Waiting } from '../api/types';
import { ActionButton, DialogButton } from '../ui/actions';
import { toast } from '../ui/toasts';

/** The waits that "Retry now" can cut short. For each of the others, the timeline says why the delivery cannot go yet. */
const CAN_BE_HASTENED: Waiting['reason'][] = [
  'scheduled',
  'backoff',
  'breaker',
  'retry_after',
  'batch',
  'replay_pace',
  'turn',
];

export function DeliveryActions({ delivery, path, isErased }: { delivery: Delivery; path: string; isErased: boolean }) {
  const { status, reason, waiting, attemptCount } = delivery;
  const replay = () => request('POST', `${path}/replay`);
  const hasten = () => request('POST', `${path}/replay`, { ifPending: true });
  if (!waiting) {
    if (isErased || reason === 'endpoint_deleted') return null;
    return (
      <ActionButton
        label="Replay"
        look={status === 'dead' ? 'primary' : ''}
        run={replay}
        done="Queued for another attempt."
      />
    );
  }
  return (
    <>
      {CAN_BE_HASTENED.includes(waiting.reason) && (
        <ActionButton label={attemptCount ? 'Retry now' : 'Send now'} run={hasten} done="This delivery goes next." />
      )}
      <DialogButton
        label="Cancel delivery"
        title="Cancel this delivery?"
        submit="Stop sending it"
        look="danger"
        run={() => request('POST', `${path}/cancel`).then(() => toast('Delivery cancelled.'))}
      >
        <p>
          No further attempt is made, unless it is replayed. A request that is already on its way is not called back.
        </p>
      </DialogButton>
    </>
  );
}

import { LIVE_MS, useResource } from '../api/queries';
import { request } from '../api/request';
import type { Replay } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { formatCount, plural } from '../text/format';
import { DialogButton } from '../ui/actions';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';
import { toast } from '../ui/toasts';
import './replays.css';

export function progressInWords({ total, pending, succeeded, dead, cancelled }: Replay): string {
  if (total === 0) return 'There was nothing to send.';
  const elsewhere = total - pending - succeeded - dead - cancelled;
  return [
    `${formatCount(succeeded)} of ${plural(total, 'delivery', 'deliveries')} succeeded`,
    pending && `${formatCount(pending)} pending`,
    dead && `${formatCount(dead)} failed again`,
    cancelled && `${formatCount(cancelled)} cancelled`,
    elsewhere > 0 && `${formatCount(elsewhere)} since replayed again or removed`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function ProgressBar({ replay: { total, pending, dead, cancelled } }: { replay: Replay }) {
  const tone = dead || cancelled ? 'warn' : 'good';
  return total > 0 && <progress aria-label="Replay" className={tone} max={total} value={total - pending} />;
}

/** `base` is the path of the replay's tenant. */
export function CancelReplay({ replay: { id, pending }, base }: { replay: Replay; base: string }) {
  if (!useView().can('deliveries:write') || pending === 0) return null;
  const cancel = () => request('POST', `${base}/replays/${id}/cancel`).then(() => toast('The replay is cancelled.'));
  return (
    <DialogButton label="Cancel replay" title="Cancel this replay" submit="Stop sending" look="danger" run={cancel}>
      <p>
        {plural(pending, 'pending delivery', 'pending deliveries')} will be cancelled. They do not go back to the dead
        letters: to send them later, start a new replay of cancelled deliveries.
      </p>
    </DialogButton>
  );
}

/** Follows the replay named in the URL, so that a reload does not lose it. */
export function ReplayProgress() {
  const { base, can } = useView();
  const { params, setParams } = useRoute();
  const id = can('deliveries:read') && params.replay;
  const query = useResource<Replay>(id ? `${base}/replays/${encodeURIComponent(id)}` : null, LIVE_MS);
  if (!id) return null;
  const actions = (
    <>
      {query.data && <CancelReplay replay={query.data} base={base} />}
      <button type="button" className="button quiet" onClick={() => setParams({ replay: null })}>
        Dismiss
      </button>
    </>
  );
  return (
    <Card title={query.data?.pending === 0 ? 'Replay finished' : 'Replay'} actions={actions}>
      <Loaded query={query}>
        {(replay) => (
          <div className="padded stack">
            <ProgressBar replay={replay} />
            <p role="status">{progressInWords(replay)}</p>
          </div>
        )}
      </Loaded>
    </Card>
  );
}

import { LIVE_MS, useResource } from '../api/queries';
import type { Replay } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { formatCount, plural } from '../text/format';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';

/** Follows the replay named in the URL, so that a reload does not lose it. */
export function ReplayProgress() {
  const { base } = useView();
  const { params, setParams } = useRoute();
  const query = useResource<Replay>(
    params.replay ? `${base}/replays/${encodeURIComponent(params.replay)}` : null,
    LIVE_MS,
  );
  if (!params.replay) return null;
  const dismiss = (
    <button type="button" className="button quiet" onClick={() => setParams({ replay: null })}>
      Dismiss
    </button>
  );
  return (
    <Card title={query.data?.pending === 0 ? 'Replay finished' : 'Replay'} actions={dismiss}>
      <Loaded query={query}>
        {({ total, pending, succeeded, dead, cancelled }) => (
          <div className="padded stack">
            {total > 0 && (
              <progress aria-label="Replay" className={dead ? 'warn' : 'good'} max={total} value={total - pending} />
            )}
            <p role="status">
              {total === 0
                ? 'There was nothing to send. Test events, and disabled and deleted endpoints, are passed over.'
                : [
                    `${formatCount(succeeded)} of ${plural(total, 'delivery', 'deliveries')} succeeded`,
                    pending && `${formatCount(pending)} pending`,
                    dead && `${formatCount(dead)} failed again`,
                    cancelled && `${formatCount(cancelled)} cancelled`,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
            </p>
          </div>
        )}
      </Loaded>
    </Card>
  );
}

import { request } from '../api/request';
import type { Endpoint, Replay } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { formatDate } from '../text/format';
import { ActionButton } from '../ui/actions';
import { Notice } from '../ui/states';
import { Time } from '../ui/time';
import { isHeld } from './endpoint-status';
import { FailureCause } from './failure-cause';

const DISABLED = { gone: 'because it answered 410 Gone', failing: 'because it kept failing', manual: 'on request' };

/** What is wrong with an endpoint, and the next step. */
export function EndpointNotices({ endpoint, path }: { endpoint: Endpoint; path: string }) {
  const { can } = useView();
  const { setParams } = useRoute();
  const { status, disabledReason, failingSince, nextProbeAt, restsUntil, missedSince } = endpoint;
  if (status === 'deleted') return null;
  if (status === 'disabled') {
    const recovers = can('endpoints:write') && can('deliveries:write') && !endpoint.suspension;
    const resumeOnly = () => request('POST', `${path}/resume`);
    return (
      <Notice
        tone="bad"
        action={recovers && <ActionButton label="Resume without them" run={resumeOnly} done="Endpoint resumed." />}
      >
        Disabled {DISABLED[disabledReason ?? 'manual']}.{' '}
        {recovers ? 'Resuming it also sends the events that it missed.' : 'No events are queued for it.'}
      </Notice>
    );
  }
  const recover = async () => setParams({ replay: (await request<Replay>('POST', `${path}/recover`)).id });
  return (
    <>
      {status === 'paused' && !isHeld(endpoint) && (
        <Notice tone="warn">Paused. Events are queued, and go out when it is resumed.</Notice>
      )}
      {status === 'active' && failingSince && (
        <Notice tone="bad">
          Every attempt since {formatDate(failingSince)} has failed.
          <FailureCause endpointId={endpoint.id} />
          {nextProbeAt && (
            <>
              {' '}
              Deliveries are held until the next probe, due <Time at={nextProbeAt} />.
            </>
          )}
        </Notice>
      )}
      {status === 'active' && restsUntil && Date.parse(restsUntil) > Date.now() && (
        <Notice tone="warn">
          Its receiver asked for a rest, with Retry-After. Deliveries are held until {formatDate(restsUntil)}.
        </Notice>
      )}
      {missedSince && (
        <Notice
          tone="info"
          action={
            can('deliveries:write') && (
              <ActionButton label="Recover missed events" run={recover} done="Recovery started." />
            )
          }
        >
          It was disabled on {formatDate(missedSince)}, and what it missed has not been sent.
        </Notice>
      )}
    </>
  );
}

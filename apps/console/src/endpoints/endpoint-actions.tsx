import { request } from '../api/request';
import type { Endpoint, Replay } from '../api/types';
import { navigate, useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { shortUrl } from '../text/format';
import { ActionButton, DialogButton } from '../ui/actions';
import { EndpointFields, type EndpointValues, readEndpoint } from './endpoint-form';

export function EndpointActions({ endpoint, path }: { endpoint: Endpoint; path: string }) {
  const { base, can } = useView();
  const { setParams } = useRoute();
  const isActive = endpoint.status === 'active';
  async function test() {
    const { deliveryId } = await request<{ deliveryId: string }>('POST', `${path}/test`);
    if (can('deliveries:read')) navigate(`${base}/deliveries/${deliveryId}`);
  }
  async function resume() {
    // In one step, so that no new event overtakes one that it missed.
    const recover = endpoint.status === 'disabled' && can('deliveries:write');
    const { recovery } = await request<{ recovery?: Replay }>('POST', `${path}/resume`, { recover });
    if (recovery && can('deliveries:read')) setParams({ replay: recovery.id });
  }
  return (
    <>
      {isActive && <ActionButton label="Send test" run={test} done="Test event queued." />}
      <ActionButton
        label={isActive ? 'Pause' : 'Resume'}
        look={isActive ? '' : 'primary'}
        run={isActive ? () => request('POST', `${path}/pause`) : resume}
        done={isActive ? 'Endpoint paused.' : 'Endpoint resumed.'}
      />
      <DialogButton
        label="Edit"
        title="Edit endpoint"
        submit="Save"
        initial={{ url: endpoint.url, description: endpoint.description, events: endpoint.events.join(', ') }}
        run={(form: EndpointValues) => request('PATCH', path, readEndpoint(form))}
      >
        <EndpointFields />
      </DialogButton>
      <DialogButton
        label="Delete"
        title="Delete this endpoint?"
        submit="Delete endpoint"
        look="danger"
        run={() => request('DELETE', path).then(() => navigate(`${base}/endpoints`))}
      >
        <p>
          Nothing more is sent to <b>{shortUrl(endpoint.url)}</b>. Its pending deliveries are cancelled and its keys
          erased; its history stays. This cannot be undone.
        </p>
      </DialogButton>
    </>
  );
}

import { request } from '../api/request';
import type { Replay } from '../api/types';
import { SendTest } from '../catalog/send-test';
import { navigate, useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { ActionButton, DialogButton } from '../ui/actions';
import type { EndpointProps } from './edit-button';
import { EditEndpoint } from './edit-endpoint';
import { endpointName } from './endpoint-name';
import { isHeld } from './endpoint-status';

export function EndpointActions({ endpoint, path }: EndpointProps) {
  const { base, can } = useView();
  const { setParams } = useRoute();
  const isActive = endpoint.status === 'active';
  const name = (
    <>
      <b>{endpointName(endpoint)}</b>
      {endpoint.description && `, “${endpoint.description}”`}
    </>
  );
  async function resume() {
    // One request both resumes and recovers, so that no new event overtakes one that the endpoint missed.
    const recover = endpoint.status === 'disabled' && can('deliveries:write');
    const { recovery } = await request<{ recovery?: Replay }>('POST', `${path}/resume`, { recover });
    if (recovery) setParams({ replay: recovery.id });
  }
  return (
    <>
      {isActive && <SendTest endpoint={endpoint} />}
      {!isHeld(endpoint) && !endpoint.suspension && (
        <ActionButton
          label={isActive ? 'Pause' : 'Resume'}
          look={isActive ? '' : 'primary'}
          run={isActive ? () => request('POST', `${path}/pause`) : resume}
          done={isActive ? 'Endpoint paused.' : 'Endpoint resumed.'}
        />
      )}
      <EditEndpoint endpoint={endpoint} path={path} />
      {endpoint.status !== 'disabled' && (
        <DialogButton
          label="Disable"
          title="Disable this endpoint?"
          submit="Disable endpoint"
          run={() => request('POST', `${path}/disable`)}
        >
          <p>
            Nothing more is queued for {name}, and its pending deliveries become dead letters. What it misses can be
            sent when it is resumed, for as long as those events are kept. For a short stop, pause it instead.
          </p>
        </DialogButton>
      )}
      <DialogButton
        label="Delete"
        title="Delete this endpoint?"
        submit="Delete endpoint"
        look="danger"
        run={() => request('DELETE', path).then(() => navigate(`${base}/endpoints`))}
      >
        <p>
          Nothing more is sent to {name}. Its pending deliveries are cancelled and its keys erased; its history stays.
          This cannot be undone.
        </p>
      </DialogButton>
    </>
  );
}

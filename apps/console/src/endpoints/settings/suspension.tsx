import { request } from '../../api/request';
import { ActionButton, DialogButton } from '../../ui/actions';
import { Field } from '../../ui/fields';
import type { EndpointProps } from '../edit-button';
import { Setting } from './setting';

/** Lets the operator suspend one endpoint. The suspension of a whole tenant is lifted in that tenant's settings. */
export function Suspension({ endpoint: { suspension }, path }: EndpointProps) {
  if (suspension?.scope === 'tenant') return <Setting title="Suspension" value="The whole tenant is suspended" />;
  return (
    <Setting title="Suspension" value={suspension?.reason}>
      <DialogButton
        label={suspension ? 'Change reason' : 'Suspend'}
        title={suspension ? 'Change the reason' : 'Suspend this endpoint?'}
        submit={suspension ? 'Save' : 'Suspend endpoint'}
        initial={{ reason: suspension?.reason ?? '' }}
        run={(values: { reason: string }) => request('PUT', `${path}/suspension`, values)}
      >
        <p>Nothing is sent until you lift the suspension, and the tenant cannot. Events go on being queued.</p>
        <Field label="Reason" name="reason" hint="The tenant sees it." required />
      </DialogButton>
      {suspension && (
        <ActionButton
          label="Lift suspension"
          run={() => request('DELETE', `${path}/suspension`)}
          done="Suspension lifted."
        />
      )}
    </Setting>
  );
}

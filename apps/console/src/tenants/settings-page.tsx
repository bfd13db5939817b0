import { useQuery } from '@tanstack/react-query';
import { request } from '../api/request';
import { navigate } from '../shell/route';
import { useView } from '../shell/view';
import { formatCount, plural } from '../text/format';
import { DialogButton } from '../ui/actions';
import { Field } from '../ui/fields';
import { Card, Chips, Facts, PageHeader } from '../ui/page';
import { Loaded } from '../ui/states';
import { toast } from '../ui/toasts';
import { RecordForm, readSettings, type Settings } from './record-form';
import { useStanding } from './tenant-notice';
import './tenants.css';

function RecordFacts({ settings: { name, rateLimit, metadata } }: { settings: Settings }) {
  const notes = Object.entries(metadata).map(([key, value]) => `${key}: ${value}`);
  const rate = rateLimit && `${formatCount(rateLimit.limit)} requests in ${plural(rateLimit.windowSeconds, 'second')}`;
  return (
    <Facts
      facts={{ Name: name, 'Rate limit': rate ?? 'None', Metadata: notes.length > 0 && <Chips items={notes} /> }}
    />
  );
}

function TenantRecord({ tenant }: { tenant: string }) {
  const { can } = useView();
  // The record is never read from the cache, because the form keeps the values that it starts with.
  const query = useQuery({ queryKey: ['record', tenant], queryFn: () => readSettings(tenant), gcTime: 0 });
  return (
    <Card title="Name and limit">
      <Loaded query={query}>
        {(settings) =>
          can('tenants:write') ? (
            <RecordForm tenant={tenant} settings={settings} />
          ) : (
            <RecordFacts settings={settings} />
          )
        }
      </Loaded>
    </Card>
  );
}

function Suspension({ tenant }: { tenant: string }) {
  const path = `${useView().base}/suspension`;
  const { data } = useStanding();
  // Each button has its own `key`. Otherwise an open dialog would turn into its opposite when someone else acts first.
  const action = data?.suspension ? (
    <DialogButton
      key="lift"
      label="Lift suspension"
      title="Lift the suspension?"
      submit="Lift it"
      run={() => request('DELETE', path)}
    >
      <p>
        What has waited for “{tenant}” starts to go out. Endpoints that are paused or suspended on their own stay so.
      </p>
    </DialogButton>
  ) : (
    <DialogButton
      key="suspend"
      label="Suspend"
      title="Suspend this tenant?"
      submit="Suspend tenant"
      look="danger"
      run={(form: { reason: string }) => request('PUT', path, form)}
    >
      <p>Nothing is sent for “{tenant}” until you lift this.</p>
      <Field label="Reason" name="reason" required hint="The tenant sees it on every page." />
    </DialogButton>
  );
  return (
    <Card title="Suspension" actions={data && action}>
      <p className="padded muted">
        Stops sending to all of its endpoints. Events are kept, and the tenant cannot undo it.
      </p>
    </Card>
  );
}

function Erasure({ tenant }: { tenant: string }) {
  const { base } = useView();
  async function erase() {
    const { endpoints, events } = await request<{ endpoints: number; events: number }>('POST', `${base}/erase`);
    navigate('/tenants');
    toast(`Erased “${tenant}”, with ${plural(endpoints, 'endpoint')} and ${plural(events, 'event')}.`);
  }
  const action = (
    <DialogButton label="Erase" title="Erase this tenant?" submit="Erase for good" look="danger" run={erase}>
      <p>Everything of “{tenant}” is removed, and what is waiting is never sent. This cannot be undone.</p>
      <Field
        label={`Type ${tenant} to confirm`}
        name="confirmation"
        check={(typed) => (typed.trim().normalize() === tenant.normalize() ? undefined : `Type ${tenant} exactly.`)}
      />
    </DialogButton>
  );
  return (
    <Card title="Erasure" actions={action}>
      <p className="padded muted">Removes its endpoints, events, deliveries, keys, links and audit log.</p>
    </Card>
  );
}

export function SettingsPage() {
  const { tenant, isAdmin } = useView();
  if (tenant === null) return null;
  return (
    <>
      <PageHeader title="Settings" lead="The tenant’s own people do not see this page." />
      <TenantRecord tenant={tenant} />
      {isAdmin && <Suspension tenant={tenant} />}
      {isAdmin && <Erasure tenant={tenant} />}
    </>
  );
}

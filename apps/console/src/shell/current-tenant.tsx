import { tenantPath } from '../api/request';
import type { Session } from '../api/types';
import { TenantField } from '../tenants/tenant-field';
import { DialogButton } from '../ui/actions';
import { Icon } from '../ui/icon';
import { navigate } from './route';
import { useTenantFacts, useView } from './view';

/** Names the tenant on screen, and leads to the others if the viewer reaches them. */
export function CurrentTenant({ session }: { session: Session }) {
  const { tenant, can } = useView();
  const named = useTenantFacts();
  const name = (
    <span className="clip" title={tenant ?? undefined}>
      {named?.tenantName ?? tenant ?? 'All tenants'}
    </span>
  );
  if (session.tenant !== null) return <div className="tenant">{name}</div>;
  if (can('tenants:read')) {
    return (
      <a className="tenant" href="#/tenants" title="Switch tenant">
        {name}
        <Icon name="switch" />
      </a>
    );
  }
  return (
    <div className="tenant">
      {name}
      <DialogButton
        label="Switch"
        title="Open a tenant"
        submit="Open"
        run={async (form: { tenant: string }) => navigate(tenantPath(form.tenant.trim()))}
      >
        <TenantField hint="This key cannot list tenants, so give one in full." />
      </DialogButton>
    </div>
  );
}

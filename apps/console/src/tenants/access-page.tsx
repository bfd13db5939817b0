import { useView } from '../shell/view';
import { PageHeader } from '../ui/page';
import { ApiKeys } from './api-keys';
import { PortalLinks } from './portal-links';
import './tenants.css';

export function AccessPage() {
  const { tenant, isAdmin } = useView();
  const lead =
    tenant === null
      ? 'Let your own services in without the admin token. A tenant’s keys and links are on its own Access page.'
      : 'Let this tenant’s people and programs in.';
  return (
    <>
      <PageHeader title="Access" lead={lead} />
      {tenant !== null && <PortalLinks />}
      {isAdmin && <ApiKeys />}
    </>
  );
}

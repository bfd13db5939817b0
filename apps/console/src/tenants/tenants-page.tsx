import { isDots, ROW_COUNT_CAP } from '@hookseal/sender/browser/internal';
import { usePaged } from '../api/paging';
import { RELAXED_MS } from '../api/queries';
import { tenantPath } from '../api/request';
import type { TenantSummary } from '../api/types';
import { navigate, useRoute } from '../shell/route';
import { formatCapped, formatCount } from '../text/format';
import { DialogButton } from '../ui/actions';
import { SearchFilter } from '../ui/filters';
import { Card, PageHeader } from '../ui/page';
import { Badge, Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { TenantField } from './tenant-field';
import './tenants.css';

function TenantName({ tenant, name }: TenantSummary) {
  if (isDots(tenant)) {
    return (
      <>
        {name}
        <small>The id “{tenant}” cannot be part of a web address, so only your own code can reach it.</small>
      </>
    );
  }
  return (
    <>
      <a className="row-link" href={`#${tenantPath(tenant)}`}>
        {name}
      </a>
      {name !== tenant && <small>{tenant}</small>}
    </>
  );
}

function Health({ endpoints, failingEndpoints, pausedEndpoints, pending }: TenantSummary) {
  if (endpoints === 0) return <Badge tone="plain">No endpoints</Badge>;
  if (failingEndpoints + pausedEndpoints + pending === 0) return <Badge tone="good">Healthy</Badge>;
  return (
    <span className="health">
      {failingEndpoints > 0 && <Badge tone="bad">{formatCount(failingEndpoints)} failing or disabled</Badge>}
      {pausedEndpoints > 0 && <Badge tone="warn">{formatCount(pausedEndpoints)} paused</Badge>}
      {pending > 0 && <Badge tone="info">{formatCapped(pending, ROW_COUNT_CAP)} waiting</Badge>}
    </span>
  );
}

const COLUMNS: Column<TenantSummary>[] = [
  { title: 'Tenant', className: 'grow lines', cell: (row) => <TenantName {...row} /> },
  { title: 'Health', cell: (row) => <Health {...row} /> },
  { title: 'Endpoints', className: 'end', cell: ({ endpoints }) => formatCount(endpoints) },
];

function OpenTenant() {
  return (
    <DialogButton
      label="Open a tenant"
      title="Open a tenant"
      submit="Open"
      look="primary"
      run={async (form: { tenant: string }) => navigate(`${tenantPath(form.tenant.trim())}/endpoints`)}
    >
      <TenantField hint="Your own id for the customer; letter case matters. It is listed once it has an endpoint, an event or a key." />
    </DialogButton>
  );
}

export function TenantTable({ search }: { search?: string }) {
  const paged = usePaged<TenantSummary>('/tenants', { search }, RELAXED_MS);
  const empty = search ? (
    <Empty icon="search" title="No tenant matches">
      The search looks for each word in a tenant’s name and id.
    </Empty>
  ) : (
    <Empty icon="grid" title="No tenants yet" action={<OpenTenant />}>
      A tenant is one of your customers. Open one by name and give it an endpoint.
    </Empty>
  );
  return <PagedTable paged={paged} columns={COLUMNS} rowKey={(row) => row.tenant} empty={empty} />;
}

export function TenantsPage() {
  const { params } = useRoute();
  return (
    <>
      <PageHeader title="Tenants" lead="Your customers, by name.">
        <SearchFilter name="search" label="Search tenants" />
        <OpenTenant />
      </PageHeader>
      <Card>
        <TenantTable search={params.search?.trim()} />
      </Card>
    </>
  );
}

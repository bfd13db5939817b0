import { useState } from 'react';
import { usePaged } from '../api/paging';
import { RELAXED_MS } from '../api/queries';
import { tenantPath } from '../api/request';
import type { TenantSummary } from '../api/types';
import { navigate } from '../shell/route';
import { formatCount } from '../text/format';
import { DialogButton } from '../ui/actions';
import { Field } from '../ui/fields';
import { Card, PageHeader } from '../ui/page';
import { Badge, Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';

const COLUMNS: Column<TenantSummary>[] = [
  {
    title: 'Tenant',
    className: 'grow',
    cell: ({ tenant }) => (
      <a className="row-link" href={`#${tenantPath(tenant)}`}>
        {tenant}
      </a>
    ),
  },
  {
    title: 'Health',
    cell: ({ failingEndpoints }) =>
      failingEndpoints ? <Badge tone="bad">{failingEndpoints} failing</Badge> : <Badge tone="good">Healthy</Badge>,
  },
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
      <Field
        label="Tenant"
        name="tenant"
        required
        pattern=".*\S.*"
        maxLength={255}
        placeholder="acme"
        hint="Your own id for the customer; letter case matters. It is listed once it has an endpoint."
      />
    </DialogButton>
  );
}

export function TenantTable({ prefix }: { prefix?: string }) {
  const paged = usePaged<TenantSummary>('/tenants', { prefix }, RELAXED_MS);
  const empty = prefix ? (
    <Empty icon="search" title="No tenant matches">
      The search goes by the start of the name.
    </Empty>
  ) : (
    <Empty icon="grid" title="No tenants yet" action={<OpenTenant />}>
      A tenant is one of your customers. Open one by name and give it an endpoint.
    </Empty>
  );
  return <PagedTable paged={paged} columns={COLUMNS} rowKey={(row) => row.tenant} empty={empty} />;
}

export function TenantsPage() {
  const [prefix, setPrefix] = useState('');
  return (
    <>
      <PageHeader title="Tenants" lead="Every customer that has an endpoint.">
        <input
          type="search"
          aria-label="Search tenants"
          placeholder="Search tenants"
          value={prefix}
          onChange={(event) => setPrefix(event.target.value)}
        />
        <OpenTenant />
      </PageHeader>
      <Card>
        <TenantTable prefix={prefix.trim()} />
      </Card>
    </>
  );
}

import { usePaged } from '../api/paging';
import { RELAXED_MS } from '../api/queries';
import type { Endpoint } from '../api/types';
import { useView } from '../shell/view';
import type { Options } from '../ui/choices';
import { ClearFilters, SelectFilter, TextFilter, useFilters } from '../ui/filters';
import { Card, PageHeader } from '../ui/page';
import { Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { EndpointLabel } from './endpoint-name';
import { EndpointStatus } from './endpoint-status';
import { EventChoice } from './event-choice';
import { NewEndpoint } from './new-endpoint';

const FILTERS = ['search', 'status'];
const STATUSES: Options = [
  ['', 'Any status'],
  ['active', 'Active'],
  ['failing', 'Failing'],
  ['paused', 'Paused or suspended'],
  ['disabled', 'Disabled'],
  ['deleted', 'Deleted'],
];

export function EndpointsPage() {
  const { base } = useView();

  const path = `${base}/endpoints`;
  const filters = useFilters(FILTERS);
  const paged = usePaged<Endpoint>(path, filters, RELAXED_MS);
  const columns: Column<Endpoint>[] = [
    {
      title: 'Endpoint',
      className: 'grow',
      cell: (endpoint) => (
        <>
          <a className="row-link" href={`#${path}/${endpoint.id}`}>
            <EndpointLabel endpoint={endpoint} />
          </a>
          <small className="clip">{endpoint.description}</small>
        </>
      ),
    },
    {
      title: 'Events',
      className: 'wide',
      cell: ({ events }) => (
        <EventChoice events={events.length > 3 ? [...events.slice(0, 2), `+${events.length - 2}`] : events} />
      ),
    },
    { title: 'Status', cell: (endpoint) => <EndpointStatus endpoint={endpoint} /> },
    { title: 'Created', className: 'wide end muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
  ];
  return (
    <>
      <PageHeader title="Endpoints" lead="The URLs that receive events.">
        <NewEndpoint />
      </PageHeader>
      <search className="filters">
        <TextFilter name="search" label="Search endpoints" />
        <SelectFilter name="status" label="Status" options={STATUSES} />
        <ClearFilters names={FILTERS} />
      </search>
      <Card>
        <PagedTable
          paged={paged}
          columns={columns}
          rowKey={({ id }) => id}
          empty={
            Object.keys(filters).length > 0 ? (
              <Empty icon="search" title="No endpoint matches">
                A search looks at URLs up to their query, descriptions, short names and ids.
              </Empty>
            ) : (
              <Empty icon="globe" title="No endpoints yet">
                Once a URL is added, each event is signed and sent to it, and retried if it fails.
              </Empty>
            )
          }
        />
      </Card>
    </>
  );
}

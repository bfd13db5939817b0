import { usePaged } from '../api/paging';
import { RELAXED_MS } from '../api/queries';
import { request } from '../api/request';
import type { Endpoint, NewKey } from '../api/types';
import { revealKey } from '../keys/reveal-key';
import { navigate } from '../shell/route';
import { useView } from '../shell/view';
import { shortUrl } from '../text/format';
import { DialogButton } from '../ui/actions';
import { Card, Chips, PageHeader } from '../ui/page';
import { Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { EndpointFields, type EndpointValues, readEndpoint } from './endpoint-form';
import { EndpointStatus } from './endpoint-status';

export function EndpointsPage() {
  const { base, can } = useView();
  const path = `${base}/endpoints`;
  const paged = usePaged<Endpoint>(path, {}, RELAXED_MS);
  async function create(form: EndpointValues) {
    const { endpoint, key } = await request<{ endpoint: Endpoint; key: NewKey }>('POST', path, readEndpoint(form));
    revealKey(key, 'Your receiver verifies each request with it.', () => navigate(`${path}/${endpoint.id}`));
  }
  const columns: Column<Endpoint>[] = [
    {
      title: 'Endpoint',
      className: 'grow',
      cell: ({ id, url, description }) => (
        <>
          <a className="row-link" href={`#${path}/${id}`}>
            {shortUrl(url)}
          </a>
          <small className="clip">{description}</small>
        </>
      ),
    },
    {
      title: 'Events',
      className: 'wide',
      cell: ({ events }) => (
        <Chips items={events.length > 3 ? [...events.slice(0, 2), `+${events.length - 2}`] : events} />
      ),
    },
    { title: 'Status', cell: (endpoint) => <EndpointStatus endpoint={endpoint} /> },
    { title: 'Created', className: 'wide end muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
  ];
  return (
    <>
      <PageHeader title="Endpoints" lead="The URLs that receive events.">
        {can('endpoints:write') && (
          <DialogButton label="New endpoint" title="New endpoint" submit="Create endpoint" look="primary" run={create}>
            <EndpointFields />
          </DialogButton>
        )}
      </PageHeader>
      <Card>
        <PagedTable
          paged={paged}
          columns={columns}
          rowKey={({ id }) => id}
          empty={
            <Empty icon="globe" title="No endpoints yet">
              Once a URL is added, each event is signed and sent to it, and retried if it fails.
            </Empty>
          }
        />
      </Card>
    </>
  );
}

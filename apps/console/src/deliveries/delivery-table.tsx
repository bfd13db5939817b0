import type { ReactNode } from 'react';
import { type Paged, usePaged } from '../api/paging';
import { LIVE_MS, useResource } from '../api/queries';
import { withQuery } from '../api/request';
import type { Delivery, Endpoint } from '../api/types';
import { useView } from '../shell/view';
import { sentence, shortUrl } from '../text/format';
import { Card } from '../ui/page';
import { Badge, Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { inWords } from './reasons';

const TONES = { pending: 'info', succeeded: 'good', dead: 'bad', cancelled: 'plain' } as const;

export function DeliveryStatus({ delivery: { status, attemptCount } }: { delivery: Delivery }) {
  if (status === 'pending' && attemptCount > 0) return <Badge tone="warn">Retrying</Badge>;
  return <Badge tone={TONES[status]}>{sentence(status)}</Badge>;
}

export function TestBadge({ delivery }: { delivery: Delivery }) {
  return delivery.isTest && <Badge tone="plain">Test</Badge>;
}

function useEndpoint(id: string) {
  const { base, can } = useView();
  return useResource<Endpoint>(can('endpoints:read') ? `${base}/endpoints/${id}` : null).data;
}

/** The endpoint's URL, or its id for a viewer who may not read endpoints. */
export function EndpointName({ id }: { id: string }) {
  const endpoint = useEndpoint(id);
  return endpoint ? shortUrl(endpoint.url) : id;
}

/** When a pending delivery goes, or what it waits for. */
export function Due({ delivery: { endpointId, nextAttemptAt } }: { delivery: Delivery }) {
  if (useEndpoint(endpointId)?.status === 'paused') return 'Endpoint paused';
  return nextAttemptAt ? (
    <>
      Due <Time at={nextAttemptAt} />
    </>
  ) : (
    'Waiting its turn'
  );
}

function outcome(delivery: Delivery) {
  if (delivery.reason) return inWords(delivery.reason);
  return delivery.status === 'pending' && <Due delivery={delivery} />;
}

export function DeliveryTable({ paged, empty }: { paged: Paged<Delivery>; empty: ReactNode }) {
  const { base } = useView();
  const columns: Column<Delivery>[] = [
    { title: 'Status', cell: (delivery) => <DeliveryStatus delivery={delivery} /> },
    {
      title: 'Event',
      className: 'grow-narrow',
      cell: (delivery) => (
        <>
          <a className="row-link" href={`#${base}/deliveries/${delivery.id}`}>
            {delivery.eventType}
          </a>{' '}
          <TestBadge delivery={delivery} />
        </>
      ),
    },
    { title: 'Endpoint', className: 'grow wide muted', cell: ({ endpointId }) => <EndpointName id={endpointId} /> },
    { title: 'Note', className: 'wide muted', cell: outcome },
    { title: 'Attempts', className: 'wide end', cell: ({ attemptCount }) => attemptCount },
    { title: 'Created', className: 'end muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
  ];
  return <PagedTable paged={paged} columns={columns} rowKey={({ id }) => id} empty={empty} />;
}

export function NoDeliveries() {
  return (
    <Empty icon="send" title="No deliveries yet">
      They appear here as events are sent. To try one, send a test from an endpoint’s page.
    </Empty>
  );
}

export function RecentDeliveries({ endpointId }: { endpointId?: string }) {
  const path = `${useView().base}/deliveries`;
  const paged = usePaged<Delivery>(path, { endpointId, limit: 5 }, LIVE_MS);
  return (
    <Card title="Recent deliveries" actions={<a href={`#${withQuery(path, { endpointId })}`}>View all</a>}>
      <DeliveryTable paged={{ ...paged, next: undefined }} empty={<NoDeliveries />} />
    </Card>
  );
}

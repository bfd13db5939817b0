import type { ReactNode } from 'react';
import { type Paged, usePaged } from '../api/paging';
import { LIVE_MS } from '../api/queries';
import { withQuery } from '../api/request';
import type { Delivery } from '../api/types';
import { EndpointName } from '../endpoints/endpoint-name';
import { useView } from '../shell/view';
import { sentence } from '../text/format';
import { Card } from '../ui/page';
import { Badge, Empty } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import { DeliveryNote } from './waiting';
import './deliveries.css';

const TONES = { pending: 'info', succeeded: 'good', dead: 'bad', cancelled: 'plain' } as const;

export function DeliveryStatus({ delivery: { status, attemptCount, waiting } }: { delivery: Delivery }) {
  if (waiting?.reason === 'sending') return <Badge tone="info">Sending</Badge>;
  if (status === 'pending' && attemptCount > 0) return <Badge tone="warn">Retrying</Badge>;
  return <Badge tone={TONES[status]}>{sentence(status)}</Badge>;
}

export function TestBadge({ delivery }: { delivery: Delivery }) {
  return delivery.isTest && <Badge tone="plain">Test</Badge>;
}

const NO_TEXT = {
  binary: 'Not text',
  large: 'Too large to preview',
  erased: 'Payload erased',
  locked: 'Encrypted, and its key is missing',
};

function Preview({ delivery: { preview, eventId } }: { delivery: Delivery }) {
  const { base } = useView();
  return (
    <small>
      <a href={`#${base}/events/${eventId}`} aria-label={`Event ${eventId}`}>
        Event
      </a>
      {preview && ': '}
      {preview && (preview.kind === 'text' ? <code>{preview.text}</code> : NO_TEXT[preview.kind])}
    </small>
  );
}

/** A row's main cell. On a narrow screen it also shows the content of the columns that are hidden there. */
function EventCell({ delivery }: { delivery: Delivery }) {
  const { base } = useView();
  return (
    <div className="delivery-lines">
      <span>
        <a className="row-link" href={`#${base}/deliveries/${delivery.id}`}>
          {delivery.eventType}
        </a>{' '}
        <TestBadge delivery={delivery} />
      </span>
      <small className="delivery-narrow">
        <EndpointName id={delivery.endpointId} />
      </small>
      <Preview delivery={delivery} />
      <small title={delivery.id}>
        <code>{delivery.id}</code>
      </small>
      <small className="delivery-narrow delivery-note">
        <DeliveryNote delivery={delivery} />
      </small>
    </div>
  );
}

const COLUMNS: Column<Delivery>[] = [
  {
    title: 'Status',
    cell: (delivery) => (
      <div className="delivery-lines delivery-status">
        <span>
          <DeliveryStatus delivery={delivery} />
        </span>
        <small className="delivery-narrow">
          <Time at={delivery.createdAt} />
        </small>
      </div>
    ),
  },
  { title: 'Event', className: 'delivery-event', cell: (delivery) => <EventCell delivery={delivery} /> },
  {
    title: 'Endpoint',
    className: 'delivery-endpoint wide',
    cell: (delivery) => (
      <div className="delivery-lines">
        <span>
          <EndpointName id={delivery.endpointId} />
        </span>
        <small className="delivery-note">
          <DeliveryNote delivery={delivery} />
        </small>
      </div>
    ),
  },
  { title: 'Attempts', className: 'wide end', cell: ({ attemptCount }) => attemptCount },
  { title: 'Created', className: 'wide end muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
];

/** A table of deliveries. The rows show their payloads if the list was requested with `preview`. */
export function DeliveryTable({ paged, empty }: { paged: Paged<Delivery>; empty: ReactNode }) {
  return <PagedTable paged={paged} columns={COLUMNS} rowKey={({ id }) => id} empty={empty} />;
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
  const paged = usePaged<Delivery>(path, { endpointId, limit: 5, preview: 'true' }, LIVE_MS);
  return (
    <Card title="Recent deliveries" actions={<a href={`#${withQuery(path, { endpointId })}`}>View all</a>}>
      <DeliveryTable paged={{ ...paged, next: undefined }} empty={<NoDeliveries />} />
    </Card>
  );
}

import { LIVE_MS, useResource } from '../api/queries';
import type { Delivery } from '../api/types';
import { EndpointName } from '../endpoints/endpoint-name';
import { Payload } from '../events/payload';
import type { EventWithBody } from '../events/types';
import { DiscardButton } from '../replays/discard';
import { useView } from '../shell/view';
import { Card, Facts, PageHeader } from '../ui/page';
import { Loaded } from '../ui/states';
import { DeliveryActions } from './delivery-actions';
import { DeliveryStatus, TestBadge } from './delivery-table';
import { Timeline } from './timeline';

function EventFacts({ event, endpointId }: { event: EventWithBody; endpointId: string }) {
  const { base, can } = useView();
  const name = <EndpointName id={endpointId} />;
  return (
    <div className="padded stack">
      <Facts
        facts={{
          Endpoint: can('endpoints:read') ? <a href={`#${base}/endpoints/${endpointId}`}>{name}</a> : name,
          'Event id': (
            <a href={`#${base}/events/${event.id}`}>
              <code>{event.id}</code>
            </a>
          ),
          'Content type': event.contentType,
          'Ordering key': event.orderingKey,
          'Idempotency key': event.idempotencyKey,
        }}
      />
      <Payload event={event} />
    </div>
  );
}

function Details({ delivery, path }: { delivery: Delivery; path: string }) {
  const { base, can } = useView();
  const query = useResource<EventWithBody>(`${base}/events/${delivery.eventId}`);
  const shared = { delivery, path, isErased: query.data?.isErased ?? false };
  return (
    <>
      <PageHeader
        title={delivery.eventType}
        badge={
          <>
            <DeliveryStatus delivery={delivery} /> <TestBadge delivery={delivery} />
          </>
        }
        lead={<code>{delivery.id}</code>}
        back={{ to: `${base}/deliveries`, label: 'Deliveries' }}
      >
        <DiscardButton delivery={delivery} />
        {can('deliveries:write') && <DeliveryActions {...shared} />}
      </PageHeader>
      <div className="halves">
        <Card title="Timeline">
          <Timeline {...shared} />
        </Card>
        <Card title="Event">
          <Loaded query={query}>{(event) => <EventFacts event={event} endpointId={delivery.endpointId} />}</Loaded>
        </Card>
      </div>
    </>
  );
}

export function DeliveryPage({ id }: { id: string }) {
  const path = `${useView().base}/deliveries/${id}`;
  const query = useResource<Delivery>(path, LIVE_MS);
  return <Loaded query={query}>{(delivery) => <Details delivery={delivery} path={path} />}</Loaded>;
}

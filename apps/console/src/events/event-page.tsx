import { usePaged } from '../api/paging';
import { LIVE_MS, RELAXED_MS, useResource } from '../api/queries';
import { request, withQuery } from '../api/request';
import type { Delivery } from '../api/types';
import { DeliveryTable } from '../deliveries/delivery-table';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Card, Facts, PageHeader } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { Time } from '../ui/time';
import { toast } from '../ui/toasts';
import { EventBadges, EventTable } from './event-table';
import { Payload } from './payload';
import type { EventRow, EventWithBody } from './types';

export function EventPage({ id }: { id: string }) {
  const { base, can } = useView();
  const path = `${base}/events/${id}`;
  const query = useResource<EventWithBody>(path);
  return (
    <Loaded query={query}>
      {(event) => (
        <>
          <PageHeader
            title={event.type}
            badge={<EventBadges event={event} />}
            lead={<code>{event.id}</code>}
            back={{ to: `${base}/events`, label: 'Events' }}
          >
            {can('events:write') && !event.isErased && (
              <DialogButton
                label="Erase"
                title="Erase this event’s payload?"
                submit="Erase payload"
                look="danger"
                run={() => request('POST', `${path}/erase`).then(() => toast('The payload is erased.'))}
              >
                <p>
                  Its payload and the responses to it are removed for good. Deliveries that still wait become dead
                  letters, and none can be replayed. Its id, type, keys and tags stay.
                </p>
              </DialogButton>
            )}
          </PageHeader>
          <Card>
            <EventFacts event={event} />
          </Card>
          <Deliveries eventId={event.id} />
          <Card title="Payload">
            <div className="padded">
              <Payload event={event} />
            </div>
          </Card>
          {event.orderingKey && <SameOrderingKey current={event.id} orderingKey={event.orderingKey} />}
        </>
      )}
    </Loaded>
  );
}

function EventFacts({ event }: { event: EventWithBody }) {
  const { base } = useView();
  const links = (filter: string, values: string[]) =>
    values.length > 0 && (
      <span className="chips">
        {values.map((value) => (
          <a key={value} href={`#${withQuery(`${base}/events`, { [filter]: value })}`}>
            <code>{value}</code>
          </a>
        ))}
      </span>
    );
  return (
    <Facts
      facts={{
        Sent: <Time at={event.createdAt} exact />,
        'Not before': event.deliverAt && <Time at={event.deliverAt} exact />,
        'Content type': event.contentType,
        Uid: event.uid,
        'Idempotency key': event.idempotencyKey,
        'Ordering key': event.orderingKey && links('orderingKey', [event.orderingKey]),
        Tags: links('tag', event.tags),
        Channels: links('channel', event.channels),
      }}
    />
  );
}

function Deliveries({ eventId }: { eventId: string }) {
  const paged = usePaged<Delivery>(`${useView().base}/deliveries`, { eventId }, LIVE_MS);
  const none = (
    <Empty icon="send" title="It went to no endpoint">
      When it was sent, no endpoint’s event types, channels and filter matched it, or those that did were disabled.
    </Empty>
  );
  return (
    <Card title="Deliveries">
      <DeliveryTable paged={paged} empty={none} />
    </Card>
  );
}

function SameOrderingKey({ current, orderingKey }: { current: string; orderingKey: string }) {
  const filter = { orderingKey, preview: 'true', limit: 10 };
  const paged = usePaged<EventRow>(`${useView().base}/events`, filter, RELAXED_MS, 'pagesOfKey');
  return (
    <Card title="Events with this ordering key">
      <EventTable paged={paged} current={current} empty={<p className="padded muted">There are no others.</p>} />
    </Card>
  );
}

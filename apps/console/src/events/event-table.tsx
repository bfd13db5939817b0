import './events.css';
import type { ReactNode } from 'react';
import type { Paged } from '../api/paging';
import { useView } from '../shell/view';
import { Badge } from '../ui/states';
import { type Column, PagedTable } from '../ui/table';
import { Time } from '../ui/time';
import type { EventRow } from './types';

export function EventBadges({ event }: { event: { isTest: boolean; isErased: boolean; hasDeliveries?: boolean } }) {
  return (
    <>
      {event.hasDeliveries === false && <Badge tone="warn">No endpoint</Badge>}{' '}
      {event.isTest && <Badge tone="plain">Test</Badge>} {event.isErased && <Badge tone="plain">Erased</Badge>}
    </>
  );
}

/** `current` is the id of the event whose page this is. */
export function EventTable({ paged, empty, current }: { paged: Paged<EventRow>; empty: ReactNode; current?: string }) {
  const { base } = useView();
  const columns: Column<EventRow>[] = [
    {
      title: 'Event',
      className: 'grow',
      cell: (event) => (
        <>
          <a className="row-link" href={`#${base}/events/${event.id}`}>
            {event.type}
          </a>{' '}
          {event.id === current && <Badge tone="info">This event</Badge>} <EventBadges event={event} />
          {!event.isErased && (
            <span className="second-line">
              {event.preview === null ? 'No preview of this payload' : <code>{event.preview}</code>}
            </span>
          )}
        </>
      ),
    },
    { title: 'Id', className: 'wide muted', cell: ({ id }) => <code>{id}</code> },
    { title: 'Sent', className: 'end muted', cell: ({ createdAt }) => <Time at={createdAt} /> },
  ];
  return <PagedTable paged={paged} columns={columns} rowKey={({ id }) => id} empty={empty} />;
}

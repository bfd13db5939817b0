import { usePaged } from '../api/paging';
import { LIVE_MS } from '../api/queries';
import { useView } from '../shell/view';
import { ClearFilters, LiveButton, NoMatch, TextFilter, TimeFilter, useFilters, useIsLive } from '../ui/filters';
import { Card, PageHeader } from '../ui/page';
import { Empty } from '../ui/states';
import { EventTable } from './event-table';
import type { EventRow } from './types';

const TEXT_FILTERS = { type: 'Event type', tag: 'Tag', channel: 'Channel', orderingKey: 'Ordering key' };
const FILTERS = [...Object.keys(TEXT_FILTERS), 'since', 'until'];

export function EventsPage() {
  const isLive = useIsLive();
  const filters = useFilters(FILTERS);
  const paged = usePaged<EventRow>(
    `${useView().base}/events`,
    { ...filters, preview: 'true', partial: 'true' },
    isLive && LIVE_MS,
  );
  const none = (
    <Empty icon="bolt" title="No events yet">
      Each event appears here when it is sent, even if no endpoint takes it.
    </Empty>
  );
  const noMatch = paged.next ? (
    <Empty icon="search" title="No match so far">
      Only some of the events were looked through. Next goes further back, and dates narrow the search.
    </Empty>
  ) : (
    <NoMatch />
  );
  return (
    <>
      <PageHeader title="Events" lead="Everything that was sent, newest first, whether or not an endpoint took it.">
        <LiveButton />
      </PageHeader>
      <div className="filters">
        {Object.entries(TEXT_FILTERS).map(([name, label]) => (
          <TextFilter key={name} name={name} label={label} />
        ))}
        <TimeFilter name="since" label="From" />
        <TimeFilter name="until" label="To" />
        <ClearFilters names={FILTERS} />
      </div>
      <Card>
        <EventTable paged={paged} empty={Object.keys(filters).length ? noMatch : none} />
      </Card>
    </>
  );
}

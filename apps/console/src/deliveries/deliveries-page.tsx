import { LIVE_MS } from '../api/queries';
import { useView } from '../shell/view';
import { LiveButton, useIsLive } from '../ui/filters';
import { PageHeader } from '../ui/page';
import { NoDeliveries } from './delivery-table';
import { FilteredDeliveries, type FilterName, useFilteredList } from './filters';

const FILTERS: FilterName[] = ['status', 'endpointId', 'eventType', 'eventId', 'since', 'until'];

export function DeliveriesPage() {
  const isLive = useIsLive();
  const list = useFilteredList(`${useView().base}/deliveries`, FILTERS, isLive && LIVE_MS);
  return (
    <>
      <PageHeader title="Deliveries" lead="Each event on its way to each endpoint, newest first.">
        <LiveButton />
      </PageHeader>
      <FilteredDeliveries list={list} empty={<NoDeliveries />} />
    </>
  );
}

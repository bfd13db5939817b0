import { usePaged } from '../api/paging';
import { LIVE_MS } from '../api/queries';
import type { Delivery } from '../api/types';
import { useView } from '../shell/view';
import { LiveButton, NoMatch, useFilters, useIsLive } from '../ui/filters';
import { Card, PageHeader } from '../ui/page';
import { DeliveryTable, NoDeliveries } from './delivery-table';
import { type FilterName, Filters } from './filters';

const FILTERS: FilterName[] = ['status', 'endpointId', 'eventType', 'eventId', 'since', 'until'];

export function DeliveriesPage() {
  const isLive = useIsLive();
  const filters = useFilters(FILTERS);
  const paged = usePaged<Delivery>(`${useView().base}/deliveries`, { ...filters, preview: 'true' }, isLive && LIVE_MS);
  return (
    <>
      <PageHeader title="Deliveries" lead="Each event on its way to each endpoint, newest first.">
        <LiveButton />
      </PageHeader>
      <Filters names={FILTERS} />
      <Card>
        <DeliveryTable paged={paged} empty={Object.keys(filters).length ? <NoMatch /> : <NoDeliveries />} />
      </Card>
    </>
  );
}

import { LIVE_MS, usePaged } from '../api/queries';
import type { Delivery } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { Card, PageHeader } from '../ui/page';
import { DeliveryTable, NoDeliveries } from './delivery-table';
import { type FilterName, Filters, NoMatch, useFilters } from './filters';

const FILTERS: FilterName[] = ['status', 'endpointId', 'eventType', 'eventId', 'since', 'until'];

export function DeliveriesPage() {
  const { params, setParams } = useRoute();
  const isLive = params.live !== 'off';
  const filters = useFilters(FILTERS);
  const paged = usePaged<Delivery>(`${useView().base}/deliveries`, filters, isLive && LIVE_MS);
  return (
    <>
      <PageHeader title="Deliveries" lead="Each event on its way to each endpoint, newest first.">
        <button
          type="button"
          className="button live"
          aria-pressed={isLive}
          onClick={() => setParams({ live: isLive ? 'off' : null })}
        >
          Live refresh
        </button>
      </PageHeader>
      <Filters names={FILTERS} />
      <Card>
        <DeliveryTable paged={paged} empty={Object.keys(filters).length ? <NoMatch /> : <NoDeliveries />} />
      </Card>
    </>
  );
}

import { usePaged } from '../api/paging';
import { LIVE_MS } from '../api/queries';
import { request } from '../api/request';
import type { Delivery, Replay } from '../api/types';
import { DeliveryTable } from '../deliveries/delivery-table';
import { type FilterName, Filters } from '../deliveries/filters';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { DialogButton } from '../ui/actions';
import { Field } from '../ui/fields';
import { NoMatch, useFilters } from '../ui/filters';
import { Card, PageHeader } from '../ui/page';
import { Empty } from '../ui/states';
import { ReplayProgress } from './replay-progress';

// Only those that a bulk replay takes, so that it covers what the list shows.
const FILTERS: FilterName[] = ['endpointId', 'eventType', 'since', 'until'];

export function DeadLettersPage() {
  const { base, can } = useView();
  const { setParams } = useRoute();
  const filters = useFilters(FILTERS);
  const isFiltered = Object.keys(filters).length > 0;
  const paged = usePaged<Delivery>(`${base}/dead-letters`, filters, LIVE_MS);
  async function replay(form: { perSecond: string }) {
    const { id } = await request<Replay>('POST', `${base}/replays`, {
      ...filters,
      perSecond: Number(form.perSecond),
    });
    setParams({ replay: id });
  }
  return (
    <>
      <PageHeader
        title="Dead letters"
        lead="Deliveries that ended without success. Mend the receiver, then replay them."
      >
        {can('deliveries:write') && Boolean(paged.query.data?.items.length) && (
          <DialogButton
            label={isFiltered ? 'Replay matching' : 'Replay all'}
            title="Replay dead letters"
            submit="Start replay"
            look="primary"
            initial={{ perSecond: '100' }}
            run={replay}
          >
            <p>
              Every dead letter{isFiltered && ' that matches the filters'}, on every page, is sent again with its
              original id, oldest first. Test events, and those of disabled and deleted endpoints, are passed over.
            </p>
            <Field label="Deliveries a second" name="perSecond" type="number" required min={1} max={10_000} />
          </DialogButton>
        )}
      </PageHeader>
      <ReplayProgress />
      <Filters names={FILTERS} />
      <Card>
        <DeliveryTable
          paged={paged}
          empty={
            isFiltered ? (
              <NoMatch />
            ) : (
              <Empty icon="check" title="No dead letters">
                A delivery lands here when its retries run out.
              </Empty>
            )
          }
        />
      </Card>
    </>
  );
}

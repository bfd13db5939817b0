import { useState } from 'react';
import { LIVE_MS } from '../api/queries';
import { FilteredDeliveries, type FilterName, useFilteredList } from '../deliveries/filters';
import { useView } from '../shell/view';
import { PageHeader } from '../ui/page';
import { Empty } from '../ui/states';
import { DiscardDialog } from './discard';
import { ReplayDialog } from './replay-dialog';
import { ReplayProgress } from './replay-progress';

// The page offers only the filters that a bulk action takes, so that an action covers just what the list shows.
const FILTERS: FilterName[] = ['endpointId', 'eventType', 'since', 'until'];

export function DeadLettersPage() {
  const { base, can } = useView();
  const list = useFilteredList(`${base}/dead-letters`, FILTERS, LIVE_MS);
  const [asking, setAsking] = useState<'replay' | 'discard'>();
  const dialog = { range: list.filters, onClose: () => setAsking(undefined) };
  const which = Object.keys(list.filters).length > 0 ? 'matching' : 'all';
  const { data } = list.paged.query;
  // The buttons stay while the list loads, because moving from a filter to a button applies the filter and reloads the
  // list.
  const hasNone = data?.items.length === 0 && !data.nextCursor && list.paged.number === 1;
  const opener = (kind: typeof asking, label: string, look: string) => (
    <button
      type="button"
      className={`button ${look}`}
      aria-haspopup="dialog"
      aria-disabled={list.isRefused}
      onClick={() => list.isRefused || setAsking(kind)}
    >
      {label} {which}
    </button>
  );
  const advice = can('deliveries:write') ? ' Mend the receiver, then replay them.' : '';
  return (
    <>
      <PageHeader title="Dead letters" lead={`Deliveries that ended without success.${advice}`}>
        {can('deliveries:write') && !hasNone && (
          <>
            {opener('discard', 'Discard', '')}
            {opener('replay', 'Replay', 'primary')}
          </>
        )}
      </PageHeader>
      {asking === 'replay' && <ReplayDialog source="dead" {...dialog} />}
      {asking === 'discard' && <DiscardDialog {...dialog} />}
      <ReplayProgress />
      <FilteredDeliveries
        list={list}
        empty={
          <Empty icon="check" title="No dead letters">
            A delivery lands here when its retries run out.
          </Empty>
        }
      />
    </>
  );
}

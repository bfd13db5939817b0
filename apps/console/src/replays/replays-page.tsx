import { usePaged } from '../api/paging';
import { LIVE_MS } from '../api/queries';
import { tenantPath } from '../api/request';
import { useView } from '../shell/view';
import { Card, PageHeader } from '../ui/page';
import { Badge, Empty, Loaded } from '../ui/states';
import { Pager } from '../ui/table';
import { Time } from '../ui/time';
import { NewReplay } from './new-replay';
import { RangeInWords } from './range-in-words';
import { CancelReplay, ProgressBar, progressInWords } from './replay-progress';
import type { ListedReplay } from './types';

const TITLES = {
  dead: 'Dead letters',
  succeeded: 'Succeeded deliveries',
  cancelled: 'Cancelled deliveries',
  recovery: 'Recovery after an outage',
  missing: 'Missing events',
  range: 'Deliveries',
};

function State({ replay: { pending, cancelled, cancelledAt } }: { replay: ListedReplay }) {
  if (pending > 0) return <Badge tone="info">Running</Badge>;
  return <Badge tone="plain">{cancelledAt && cancelled > 0 ? 'Cancelled' : 'Finished'}</Badge>;
}

function Entry({ replay }: { replay: ListedReplay }) {
  const { tenant, kind, filters, pending, perSecond } = replay;
  const isOfAll = useView().tenant === null;
  return (
    <li>
      <div className="row">
        <h2>{TITLES[filters?.status ?? kind]}</h2>
        <State replay={replay} />
        {isOfAll &&
          (tenant === null ? <span>Every tenant</span> : <a href={`#${tenantPath(tenant)}/replays`}>{tenant}</a>)}
        <span className="muted started">
          <Time at={replay.createdAt} exact />
        </span>
        <CancelReplay replay={replay} base={tenantPath(tenant)} />
      </div>
      <p className="muted range">
        {filters ? <RangeInWords range={filters} tenant={tenant} /> : 'Its filters were not kept'}.
      </p>
      {pending > 0 && <ProgressBar replay={replay} />}
      <p>
        {progressInWords(replay)}
        {pending > 0 && perSecond && ` · at most ${Number(perSecond.toFixed(2))} a second`}
      </p>
    </li>
  );
}

export function ReplaysPage() {
  const { base, tenant, can } = useView();
  const paged = usePaged<ListedReplay>(`${base}/replays`, {}, LIVE_MS);
  const lead = `Bulk replays and recoveries${tenant === null ? ' of every tenant' : ''}, newest first.`;
  return (
    <>
      <PageHeader title="Replays" lead={lead}>
        {can('deliveries:write') && <NewReplay />}
      </PageHeader>
      <Card>
        <Loaded query={paged.query}>
          {({ items }) =>
            items.length > 0 ? (
              <ol className="replays">
                {items.map((replay) => (
                  <Entry key={replay.id} replay={replay} />
                ))}
              </ol>
            ) : (
              <Empty icon="redo" title="No replays yet">
                A replay sends many deliveries again, at a steady rate.
              </Empty>
            )
          }
        </Loaded>
        <Pager {...paged} />
      </Card>
    </>
  );
}

import { useState } from 'react';
import { LIVE_MS, RELAXED_MS, useResource } from '../api/queries';
import { withQuery } from '../api/request';
import type { Stats } from '../api/types';
import { RecentDeliveries } from '../deliveries/delivery-table';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { TenantTable } from '../tenants/tenants-page';
import { formatCount, plural } from '../text/format';
import { Card, PageHeader } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { Charts, Period } from './charts';
import { Guide, isFinished } from './guide';
import { KINDS, Stalled, Troubles } from './troubles';
import type { Overview } from './types';
import './overview.css';

function describe({ active, paused, disabled }: Stats['endpoints']) {
  const others = [paused && `${formatCount(paused)} paused`, disabled && `${formatCount(disabled)} disabled`];
  return [plural(active, 'active endpoint'), ...others].filter(Boolean).join(' · ');
}

export function OverviewPage() {
  const { tenant, isAdmin, can } = useView();
  if (tenant !== null || isAdmin) return <Whole />;
  // A service key reads one tenant at a time.
  return (
    <>
      <PageHeader title="Overview" />
      <Card title="Tenants">
        {can('tenants:read') ? (
          <TenantTable />
        ) : (
          <Empty icon="grid" title="One tenant at a time">
            This key cannot list tenants. To open one, end this page’s address with #/tenants/ and its name.
          </Empty>
        )}
      </Card>
    </>
  );
}

function Whole() {
  const { tenant, base, isAdmin } = useView();
  const { params } = useRoute();
  // Once shown, the guide stays until it is closed, so that the user sees its last step ticked.
  const [isGuided, setGuided] = useState(false);
  const query = useResource<Overview>(`${base}/overview`, isGuided ? LIVE_MS : RELAXED_MS);
  const kind = KINDS.find((each) => each === params.trouble && query.data?.counts[each]);
  const ofKind = useResource<Overview>(kind ? withQuery(`${base}/overview`, { kind, limit: 50 }) : null, RELAXED_MS);
  const stats = useResource<Stats>(`${base}/stats`, RELAXED_MS);
  const run = query.data?.firstRun;
  if (run && !isGuided && !isFinished(run, isAdmin)) setGuided(true);
  const hasTraffic = query.data !== undefined && !(run?.event === 'none' && run.test === 'none');
  return (
    <>
      <PageHeader title="Overview" lead={stats.data ? describe(stats.data.endpoints) : '\u00a0'}>
        {hasTraffic && <Period />}
      </PageHeader>
      <Loaded query={query}>
        {(overview) => (
          <>
            {overview.stalled && <Stalled />}
            <Troubles overview={overview} kind={kind} query={kind ? ofKind : query} isQuiet={isGuided && !!run} />
            {isGuided && run && <Guide run={run} onClose={() => setGuided(false)} />}
          </>
        )}
      </Loaded>
      {hasTraffic && <Charts />}
      {hasTraffic && tenant !== null && <RecentDeliveries />}
      {tenant === null && query.data && run?.tenant !== null && (
        <Card title="Tenants">
          <TenantTable />
        </Card>
      )}
    </>
  );
}

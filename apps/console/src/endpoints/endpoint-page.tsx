import { RELAXED_MS, useResource } from '../api/queries';
import type { Endpoint } from '../api/types';
import { ReceiverCard } from '../catalog/receiver-card';
import { RecentDeliveries } from '../deliveries/delivery-table';
import { SigningKeys } from '../keys/signing-keys';
import { ReplayProgress } from '../replays/replay-progress';
import { ShapingCard } from '../shaping/shaping-card';
import { useView } from '../shell/view';
import { formatDate, sentence } from '../text/format';
import { Card, Facts, PageHeader } from '../ui/page';
import { Loaded } from '../ui/states';
import { EndpointActions } from './endpoint-actions';
import { addressOf, tagOf } from './endpoint-name';
import { EndpointNotices } from './endpoint-notices';
import { EndpointStatus } from './endpoint-status';
import { EventChoice } from './event-choice';
import { HoldNotices } from './hold-notices';
import { PullCard } from './pull-card';
import { listed } from './settings/setting';
import { SettingsCard } from './settings/settings-card';

export function EndpointPage({ id }: { id: string }) {
  const { base, can } = useView();
  const query = useResource<Endpoint>(`${base}/endpoints/${id}`, RELAXED_MS);
  return (
    <Loaded query={query}>
      {(endpoint) => {
        // The page's address may hold the endpoint's short name, which can change, so requests use its id.
        const path = `${base}/endpoints/${endpoint.id}`;
        const exists = endpoint.status !== 'deleted';
        return (
          <>
            <PageHeader
              title={addressOf(endpoint)}
              badge={<EndpointStatus endpoint={endpoint} />}
              lead={listed(tagOf(endpoint), endpoint.description)}
              back={{ to: `${base}/endpoints`, label: 'Endpoints' }}
            >
              {exists && can('endpoints:write') && <EndpointActions endpoint={endpoint} path={path} />}
            </PageHeader>
            {exists && <HoldNotices endpoint={endpoint} path={path} />}
            <EndpointNotices endpoint={endpoint} path={path} />
            <ReplayProgress />
            <Card>
              <Facts
                facts={{
                  Id: <code>{endpoint.id}</code>,
                  Events: <EventChoice events={endpoint.events} />,
                  'Former id': endpoint.formerId && <code>{endpoint.formerId}</code>,
                  Created: formatDate(endpoint.createdAt),
                  'URL challenge': endpoint.verification && sentence(endpoint.verification.status),
                }}
              />
            </Card>
            {exists && endpoint.pull && <PullCard path={path} />}
            {can('deliveries:read') && <RecentDeliveries endpointId={endpoint.id} />}
            {exists && <SettingsCard endpoint={endpoint} path={path} />}
            {exists && <ShapingCard endpoint={endpoint} path={path} />}
            {exists && <SigningKeys endpoint={endpoint} path={`${path}/keys`} />}
            {exists && <ReceiverCard endpoint={endpoint} />}
          </>
        );
      }}
    </Loaded>
  );
}

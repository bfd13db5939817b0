import { RELAXED_MS, useResource } from '../api/queries';
import type { Endpoint } from '../api/types';
import { ReceiverCard } from '../catalog/receiver-card';
import { RecentDeliveries } from '../deliveries/delivery-table';
import { SigningKeys } from '../keys/signing-keys';
import { ReplayProgress } from '../replays/replay-progress';
import { ShapingCard } from '../shaping/shaping-card';
import { useView } from '../shell/view';
import { formatDate, shortUrl } from '../text/format';
import { Card, Chips, Facts, PageHeader } from '../ui/page';
import { Loaded } from '../ui/states';
import { EndpointActions } from './endpoint-actions';
import { EndpointNotices } from './endpoint-notices';
import { EndpointStatus } from './endpoint-status';

export function EndpointPage({ id }: { id: string }) {
  const { base, can } = useView();
  const path = `${base}/endpoints/${id}`;
  const query = useResource<Endpoint>(path, RELAXED_MS);
  return (
    <Loaded query={query}>
      {(endpoint) => {
        const exists = endpoint.status !== 'deleted';
        const { rateLimit, allowlist } = endpoint;
        return (
          <>
            <PageHeader
              title={shortUrl(endpoint.url)}
              badge={<EndpointStatus endpoint={endpoint} />}
              lead={endpoint.description}
              back={{ to: `${base}/endpoints`, label: 'Endpoints' }}
            >
              {exists && can('endpoints:write') && <EndpointActions endpoint={endpoint} path={path} />}
            </PageHeader>
            <EndpointNotices endpoint={endpoint} path={path} />
            <ReplayProgress />
            <Card>
              <Facts
                facts={{
                  Id: <code>{endpoint.id}</code>,
                  Events: <Chips items={endpoint.events} />,
                  Scheme: endpoint.scheme,
                  Created: formatDate(endpoint.createdAt),
                  'Rate limit': rateLimit && `${rateLimit.limit} in ${rateLimit.windowSeconds} s`,
                  Concurrency: endpoint.maxConcurrency,
                  'Allowed addresses': allowlist.length > 0 && <Chips items={allowlist} />,
                  'Custom headers': endpoint.hasHeaders && 'Set, and never shown',
                }}
              />
            </Card>
            {exists && <ShapingCard endpoint={endpoint} path={path} />}
            {exists && <SigningKeys endpoint={endpoint} path={`${path}/keys`} />}
            {can('deliveries:read') && <RecentDeliveries endpointId={endpoint.id} />}
            {exists && <ReceiverCard endpoint={endpoint} />}
          </>
        );
      }}
    </Loaded>
  );
}

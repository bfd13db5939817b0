import { useResource } from '../api/queries';
import type { Endpoint, Page } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { shortUrl } from '../text/format';
import { type Options, Select } from '../ui/choices';
import { ClearFilters, TextFilter, TimeFilter } from '../ui/filters';

export type FilterName = 'status' | 'endpointId' | 'eventType' | 'eventId' | 'since' | 'until';

const STATUSES: Options = [
  ['', 'Any status'],
  ['pending', 'Pending'],
  ['succeeded', 'Succeeded'],
  ['dead', 'Dead'],
  ['cancelled', 'Cancelled'],
];

function EndpointFilter() {
  const { base, can } = useView();
  const {
    params: { endpointId = '' },
    setParams,
  } = useRoute();
  const endpoints =
    useResource<Page<Endpoint>>(can('endpoints:read') ? `${base}/endpoints?limit=200` : null).data?.items ?? [];
  const options = new Map([['', 'Any endpoint'], ...endpoints.map(({ id, url }) => [id, shortUrl(url)] as const)]);
  if (!options.has(endpointId)) options.set(endpointId, endpointId);
  return (
    <Select
      aria-label="Endpoint"
      options={[...options]}
      value={endpointId}
      onChange={(event) => setParams({ endpointId: event.target.value })}
    />
  );
}

export function Filters({ names }: { names: FilterName[] }) {
  const { params, setParams } = useRoute();
  return (
    <search className="filters">
      {names.includes('status') && (
        <Select
          aria-label="Status"
          options={STATUSES}
          value={params.status ?? ''}
          onChange={(event) => setParams({ status: event.target.value })}
        />
      )}
      <EndpointFilter />
      <TextFilter name="eventType" label="Event type" />
      {names.includes('eventId') && <TextFilter name="eventId" label="Event id" />}
      <TimeFilter name="since" label="From" />
      <TimeFilter name="until" label="To" />
      <ClearFilters names={names} />
    </search>
  );
}

import { type ReactNode, useId, useState } from 'react';
import { ApiError } from '../api/errors';
import { type Paged, usePaged } from '../api/paging';
import type { Delivery } from '../api/types';
import { useCatalog } from '../catalog/types';
import { useEndpointChoice } from '../endpoints/endpoint-choice';
import { useRoute } from '../shell/route';
import { formatDate } from '../text/format';
import type { Options } from '../ui/choices';
import { ClearFilters, NoMatch, SelectFilter, TextFilter, TimeFilter, useFilters } from '../ui/filters';
import { Card } from '../ui/page';
import { Empty, Notice } from '../ui/states';
import { DeliveryTable } from './delivery-table';
import './filters.css';

export type FilterName = 'status' | 'endpointId' | 'eventType' | 'eventId' | 'since' | 'until';
type Refusals = Partial<Record<FilterName, string>>;

const STATUSES: Options = [
  ['', 'Any status'],
  ['pending', 'Pending'],
  ['succeeded', 'Succeeded'],
  ['dead', 'Dead'],
  ['cancelled', 'Cancelled'],
];

const ADVICE: Record<FilterName, string> = {
  status: 'Choose a status from the list.',
  endpointId: 'There is no such endpoint. Choose another.',
  eventType: 'Give a type such as order.created, or a group such as order.*',
  eventId: 'That is not an event id.',
  since: 'That is not a time. Choose one.',
  until: 'That is not a time. Choose one.',
};

/** The filters that the server refused. A 404 means the endpoint filter, since a list looks up nothing else. */
function refusalsOf(error: Error | null, filters: Record<string, string>): Refusals {
  if (!(error instanceof ApiError)) return {};
  const names = error.status === 404 ? ['endpointId'] : error.issues.map(({ path }) => String(path[0]));
  return Object.fromEntries(names.flatMap((name) => (filters[name] ? [[name, ADVICE[name as FilterName]]] : [])));
}

/** A list of deliveries, by the filters in the URL. */
export function useFilteredList(path: string, names: FilterName[], refreshMs: number | false) {
  const filters: Record<string, string> = useFilters(names);
  const asked = JSON.stringify(filters);
  // The refusals are kept in state, because a query forgets its error each time that it refetches.
  const [refused, setRefused] = useState<{ asked: string; refusals: Refusals }>();
  const isKnownBad = refused?.asked === asked;
  const paged = usePaged<Delivery>(path, { ...filters, partial: 'true', preview: 'true' }, !isKnownBad && refreshMs);
  const refusals = isKnownBad ? { ...refused.refusals } : refusalsOf(paged.query.error, filters);
  if (!isKnownBad && Object.keys(refusals).length > 0) setRefused({ asked, refusals: { ...refusals } });
  const isBackwards = Date.parse(filters.since ?? '') >= Date.parse(filters.until ?? '');
  if (isBackwards) refusals.until = 'This must be after From.';
  return { names, filters, paged, refusals, isRefused: Object.keys(refusals).length > 0 };
}
type FilteredList = ReturnType<typeof useFilteredList>;

/** Types from the catalog, and their groups, for an input whose `list` is `id`. */
export function TypeSuggestions({ id }: { id: string }) {
  const types = useCatalog().data?.items.map(({ type }) => type) ?? [];
  const groups = types.flatMap((type) => (type.includes('.') ? type.replace(/[^.]+$/, '*') : []));
  return (
    <datalist id={id}>
      {[...new Set([...groups, ...types])].sort().map((type) => (
        <option key={type} value={type} />
      ))}
    </datalist>
  );
}

interface Described {
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** One filter, with its error under it. */
function Filter({ error, children }: { error?: string; children(described: Described): ReactNode }) {
  const id = useId();
  return (
    <div className="filter">
      {children({ 'aria-invalid': error !== undefined, 'aria-describedby': error && id })}
      {error && (
        <small id={id} className="error" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}

function EndpointFilter(described: Described) {
  const { params } = useRoute();
  const { options, finder } = useEndpointChoice(params.endpointId);
  return (
    <>
      {finder}
      <SelectFilter name="endpointId" label="Endpoint" options={[['', 'Any endpoint'], ...options]} {...described} />
    </>
  );
}

function Filters({ names, refusals = {} }: { names: FilterName[]; refusals?: Refusals }) {
  const suggestions = useId();
  const controls: Record<FilterName, (described: Described) => ReactNode> = {
    status: (described) => <SelectFilter name="status" label="Status" options={STATUSES} {...described} />,
    endpointId: (described) => <EndpointFilter {...described} />,
    eventType: (described) => <TextFilter name="eventType" label="Event type" list={suggestions} {...described} />,
    eventId: (described) => <TextFilter name="eventId" label="Event id" {...described} />,
    since: () => <TimeFilter name="since" label="From" />,
    until: () => <TimeFilter name="until" label="To" />,
  };
  return (
    <search className="filters of-deliveries">
      {names.map((name) => (
        <Filter key={name} error={refusals[name]}>
          {controls[name]}
        </Filter>
      ))}
      <TypeSuggestions id={suggestions} />
      <ClearFilters names={names} />
    </search>
  );
}

/** Says how far a search that ran out of time has looked. */
function Searched({ paged }: { paged: Paged<Delivery> }) {
  const { searchedTo } = (paged.query.data ?? {}) as { searchedTo?: string };
  if (!searchedTo) return null;
  const further = (
    <button type="button" className="button" onClick={paged.next}>
      Look further back
    </button>
  );
  return (
    <Notice tone="info" action={further}>
      Looked back as far as {formatDate(searchedTo)}. Older deliveries may match too.
    </Notice>
  );
}

/** The filters, and what they find. `empty` is for a list that is empty with no filter. */
export function FilteredDeliveries({ list, empty }: { list: FilteredList; empty: ReactNode }) {
  const { names, filters, paged, refusals, isRefused } = list;
  const noneYet = (
    <Empty icon="search" title="Nothing matches so far">
      Look further back, or narrow the search with From and To.
    </Empty>
  );
  const none = Object.keys(filters).length > 0 ? <NoMatch /> : empty;
  return (
    <>
      <Filters names={names} refusals={refusals} />
      <Searched paged={paged} />
      <Card>
        {isRefused ? (
          <Empty icon="search" title="A filter needs correcting">
            Correct or clear it to see the list.
          </Empty>
        ) : (
          <DeliveryTable paged={paged} empty={paged.next ? noneYet : none} />
        )}
      </Card>
    </>
  );
}

import { useCallback } from 'react';
import { useResource } from '../api/queries';
import type { Endpoint, Page } from '../api/types';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { shortUrl } from '../text/format';
import { type Options, Select } from '../ui/form';
import { Empty } from '../ui/states';

export type FilterName = 'status' | 'endpointId' | 'eventType' | 'eventId' | 'since' | 'until';

const STATUSES: Options = [
  ['', 'Any status'],
  ['pending', 'Pending'],
  ['succeeded', 'Succeeded'],
  ['dead', 'Dead'],
  ['cancelled', 'Cancelled'],
];

/** The named filters, as the URL has them. */
export function useFilters(names: FilterName[]) {
  const { params } = useRoute();
  return Object.fromEntries(names.flatMap((name) => (params[name] ? [[name, params[name]]] : [])));
}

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

/** Applies on Enter or on leaving, since half a type or id matches nothing. */
function TextFilter({ name, label }: { name: FilterName; label: string }) {
  const { params, setParams } = useRoute();
  const apply = (input: HTMLInputElement) => setParams({ [name]: input.value.trim() });
  return (
    <input
      aria-label={label}
      placeholder={label}
      spellCheck={false}
      ref={useShown(params[name] ?? '')}
      onBlur={(event) => apply(event.currentTarget)}
      onKeyDown={(event) => event.key === 'Enter' && apply(event.currentTarget)}
    />
  );
}

/** The URL holds an instant, so that a shared link means the same in every time zone. */
function TimeFilter({ name, label }: { name: FilterName; label: string }) {
  const { params, setParams } = useRoute();
  const at = new Date(params[name] ?? '');
  const local = Number.isNaN(at.getTime())
    ? ''
    : new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  return (
    <label className="affix">
      {label}
      <input
        type="datetime-local"
        max="9999-12-31T23:59"
        ref={useShown(local)}
        onChange={({ target }) =>
          target.validity.valid && setParams({ [name]: target.value && new Date(target.value).toISOString() })
        }
      />
    </label>
  );
}

/** Puts a value from the URL into an input when it changes, and otherwise leaves what is being typed. */
function useShown(value: string) {
  return useCallback(
    (input: HTMLInputElement | null) => {
      if (input && input.value !== value) input.value = value;
    },
    [value],
  );
}

export function Filters({ names }: { names: FilterName[] }) {
  const { params, setParams } = useRoute();
  const clear = () => setParams(Object.fromEntries(names.map((name) => [name, null])));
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
      {names.some((name) => params[name]) && (
        <button type="button" className="button quiet" onClick={clear}>
          Clear
        </button>
      )}
    </search>
  );
}

export function NoMatch() {
  return (
    <Empty icon="search" title="Nothing matches">
      Widen or clear the filters. An event type or id must be given in full.
    </Empty>
  );
}

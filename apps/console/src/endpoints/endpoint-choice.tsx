import { useState } from 'react';
import { useResource } from '../api/queries';
import { withQuery } from '../api/request';
import type { Endpoint, Page } from '../api/types';
import { useView } from '../shell/view';
import { plural } from '../text/format';
import { endpointName } from './endpoint-name';

const OFFERED = 50;

/**
 * The options for a select of endpoints, which always include `chosen`. If there are too many to offer, `finder` is a
 * box that searches them all.
 */
export function useEndpointChoice(chosen: string | undefined, labelOf: (endpoint: Endpoint) => string = endpointName) {
  const { base, can } = useView();
  const [search, setSearch] = useState('');
  const read = (path: string) => (can('endpoints:read') ? `${base}/endpoints${path}` : null);
  const { data: first, error } = useResource<Page<Endpoint>>(read(withQuery('', { limit: OFFERED })));
  const found = useResource<Page<Endpoint>>(read(withQuery('', { limit: OFFERED, search: search.trim() }))).data;
  const options = new Map(found?.items.map((endpoint) => [endpoint.id, labelOf(endpoint)]));
  const isMissing = Boolean(chosen && found && !options.has(chosen));
  const own = useResource<Endpoint>(isMissing ? read(`/${encodeURIComponent(chosen as string)}`) : null).data;
  if (chosen && !options.has(chosen)) options.set(chosen, own ? labelOf(own) : chosen);

  const finder = first?.nextCursor && (
    <>
      <input
        type="search"
        aria-label="Find an endpoint"
        placeholder="Find an endpoint"
        spellCheck={false}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {search.trim() && found && (
        <small className="muted" role="status">
          {found.nextCursor
            ? 'More match than are listed. Type more.'
            : `${plural(found.items.length, 'match', 'matches')} to choose from.`}
        </small>
      )}
    </>
  );
  return { options: [...options], finder, error, isEmpty: first?.items.length === 0 };
}

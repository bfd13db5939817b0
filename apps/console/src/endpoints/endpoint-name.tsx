import { useResource } from '../api/queries';
import type { Endpoint } from '../api/types';
import { useView } from '../shell/view';
import { shortUrl } from '../text/format';
import './endpoints.css';

type Named = Pick<Endpoint, 'id' | 'url'> & { uid?: string | null };

export const addressOf = ({ url }: Named) => (url ? shortUrl(url) : 'Pull endpoint');

/** Tells apart endpoints whose addresses look alike. A search finds it. */
export const tagOf = ({ id, uid }: Named) => uid ?? id.slice(-6);

/** For a sentence or an option. It holds nothing of the URL's query. */
export const endpointName = (endpoint: Named) => `${addressOf(endpoint)} (${tagOf(endpoint)})`;

/** Where room is short, the address is clipped and the tag stays. */
export function EndpointLabel({ endpoint }: { endpoint: Named }) {
  return (
    <span className="endpoint-name" title={endpointName(endpoint)}>
      <span>{addressOf(endpoint)}</span> <small>({tagOf(endpoint)})</small>
    </span>
  );
}

/** The id stands in for a viewer who may not read endpoints. */
export function EndpointName({ id }: { id: string }) {
  const { base, can } = useView();
  const { data } = useResource<Endpoint>(can('endpoints:read') ? `${base}/endpoints/${id}` : null);
  return data ? <EndpointLabel endpoint={data} /> : id;
}

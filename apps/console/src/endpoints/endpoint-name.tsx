import { useResource } from '../api/queries';
import type { Endpoint } from '../api/types';
import { useView } from '../shell/view';
import { shortUrl } from '../text/format';
import './endpoints.css';

type Named = Pick<Endpoint, 'id' | 'url'> & { uid?: string | null };

export const addressOf = ({ url }: Named) => (url ? shortUrl(url) : 'Pull endpoint');

/** A short tag that tells apart endpoints whose addresses look alike. Searching for the tag finds the endpoint. */
export const tagOf = ({ id, uid }: Named) => uid ?? id.slice(-6);

/** An endpoint's name as plain text, for a sentence or an option. It leaves out the URL's query. */
export const endpointName = (endpoint: Named) => `${addressOf(endpoint)} (${tagOf(endpoint)})`;

/** An endpoint's address and tag. Where room is short, the address is clipped and the tag stays whole. */
export function EndpointLabel({ endpoint }: { endpoint: Named }) {
  return (
    <span className="endpoint-name" title={endpointName(endpoint)}>
      <span>{addressOf(endpoint)}</span> <small>({tagOf(endpoint)})</small>
    </span>
  );
}

/** Looks up an endpoint and shows its name. A viewer who may not read endpoints sees its id. */
export function EndpointName({ id }: { id: string }) {
  const { base, can } = useView();
  const { data } = useResource<Endpoint>(can('endpoints:read') ? `${base}/endpoints/${id}` : null);
  return data ? <EndpointLabel endpoint={data} /> : id;
}

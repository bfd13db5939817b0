import type { Endpoint, Principal } from '@hookseal/sender';
import { hideQueryValues } from '@hookseal/sender/internal';

/** A URL's query often holds a credential, so only those who may change the URL are given its values. */
export const urlFor = ({ scopes }: Principal, url: string) =>
  scopes.includes('endpoints:write') ? url : hideQueryValues(url);

export function endpointFor(principal: Principal, endpoint: Endpoint): Endpoint {
  const { url, oauth2 } = endpoint;
  return {
    ...endpoint,
    url: urlFor(principal, url),
    oauth2: oauth2 && { ...oauth2, tokenUrl: urlFor(principal, oauth2.tokenUrl) },
  };
}

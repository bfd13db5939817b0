import type { Endpoint, Principal } from '@hookseal/sender';
import { hideUrlSecrets } from '@hookseal/sender/internal';

/** A URL often holds a credential, so only those who may change it are given the whole of it. */
export const urlFor = ({ scopes }: Principal, url: string) =>
  scopes.includes('endpoints:write') ? url : hideUrlSecrets(url);

export function endpointFor(principal: Principal, endpoint: Endpoint): Endpoint {
  const { url, oauth2 } = endpoint;
  return {
    ...endpoint,
    url: urlFor(principal, url),
    oauth2: oauth2 && { ...oauth2, tokenUrl: urlFor(principal, oauth2.tokenUrl) },
  };
}

import type { Endpoint, Principal } from '@hookseal/sender';

/** A part with no value may itself be the secret, as may what stands before base64's padding. */
const hidePart = (part: string) => `${/^[^=]+=(?=[^=])/.exec(part)?.[0] ?? ''}…`;

/** A URL's query often holds a credential, so only those who may change the URL are given its values. */
export function urlFor({ scopes }: Principal, url: string): string {
  if (scopes.includes('endpoints:write')) return url;
  return url.replace(/(?<=\?).+/, (query) => query.split('&').map(hidePart).join('&'));
}

export function endpointFor(principal: Principal, endpoint: Endpoint): Endpoint {
  const { url, oauth2 } = endpoint;
  return {
    ...endpoint,
    url: urlFor(principal, url),
    oauth2: oauth2 && { ...oauth2, tokenUrl: urlFor(principal, oauth2.tokenUrl) },
  };
}

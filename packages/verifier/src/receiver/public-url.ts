import { requireOption, WebhookError } from '@hookseal/protocol';
import { parametersOf } from '../verify/url-spellings.js';

/** An origin, which replaces the request's; the whole URL as registered; or a function that gives the exact URL. */
export type PublicUrl<Request> = string | ((request: Request) => string);

// Not `new URL()`: it would rewrite the very characters that were signed.
const URL_PARTS = /^(https?:\/\/[^/?#\s]+)([^?#\s]*)(\?[^#\s]*)?(#\S*)?$/i;
const PATH_AND_QUERY = /^(?:https?:\/\/[^/?]*)?([^?]*)(.*)$/is;

/** A query's names are reordered only up to this many: four have 24 orders, and five have too many to try. */
const MAX_NAMES = 4;

/** Gives the URL that the sender used for a request that the application saw at `seen`. */
export function createUrlMapper<Request>(
  publicUrl: PublicUrl<Request> | undefined,
): (seen: string | undefined, request: Request) => string | undefined {
  if (publicUrl === undefined) return (seen) => seen;
  if (typeof publicUrl === 'function') return (_, request) => publicUrl(request);
  const parts = typeof publicUrl === 'string' && URL_PARTS.exec(publicUrl.trim());
  requireOption(parts, '`publicUrl` must be an origin such as https://hooks.example.com, a whole URL, or a function.');
  const [, origin, path = '', query = ''] = parts;
  return (seen = '') => {
    const [, seenPath, seenQuery] = PATH_AND_QUERY.exec(seen) ?? [];
    // A bare origin is signed as it was registered, with or without its slash.
    const ownPath = path.length > 1 || seenPath === '/' || !seenPath ? path : seenPath;
    return `${origin}${ownPath}${seenQuery || query}`;
  };
}

/** No client sends a fragment. Twilio's signature leaves one out, and some frameworks read it as more of the query. */
export function refuseFragment(seen: string | undefined): void {
  if (!seen?.includes('#')) return;
  throw new WebhookError('signature_mismatch', "The request's URL has a #, which no provider sends. Remove it.");
}

/**
 * URLs that mean the same as `url`, which the mapper gave: the one with the query and the fragment as they were
 * registered, and each order of a query whose own order is lost.
 */
export function sameUrls(url: string, publicUrl: PublicUrl<never> | undefined, isQueryUnordered = false): string[] {
  const [, , , query = '', fragment = ''] = (typeof publicUrl === 'string' && URL_PARTS.exec(publicUrl.trim())) || [];
  const [start, seenQuery = ''] = url.split(/\?(.*)/s);
  const registered = query && isSameQuery(query.slice(1), seenQuery) ? start + query : url;
  return [registered, registered + fragment, ...(isQueryUnordered ? reordered(url) : [])];
}

/** The URL with its query's names in each order. The values of one name keep theirs, since that order has a meaning. */
function reordered(url: string): string[] {
  const [start, query = ''] = url.split(/\?(.*)/s);
  const groups = new Map<string, string>();
  for (const pair of query.split('&')) {
    const name = nameOf(pair);
    groups.set(name, groups.has(name) ? `${groups.get(name)}&${pair}` : pair);
    if (groups.size > MAX_NAMES) return [];
  }
  return groups.size > 1 ? orders([...groups.values()]).map((order) => `${start}?${order.join('&')}`) : [];
}

/** Whether two queries, each without its `?`, give the same values to the same names. */
function isSameQuery(left: string, right: string): boolean {
  const meaningOf = (query: string) =>
    JSON.stringify(parametersOf(query).sort(([a], [b]) => Number(a > b) - Number(a < b)));
  try {
    return meaningOf(left) === meaningOf(right);
  } catch {
    return left === right;
  }
}

const nameOf = (pair: string) => [...new URLSearchParams(`&${pair}`).keys()].join();

function orders(items: string[]): string[][] {
  if (items.length <= 1) return [items];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

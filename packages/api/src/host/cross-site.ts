import type { ApiRequest } from '../core/exchange.js';

const originOf = (url: string) => URL.parse(url) ?? undefined;

/**
 * Whether a request is certain not to come from a page of another origin. A browser would send the user's cookies with
 * such a request. Reads are checked too, since a host's CORS middleware may let that page see the answer.
 */
export function isOwnRequest({ method, header }: ApiRequest, publicUrl: string): boolean {
  const isRead = method === 'GET' || method === 'HEAD';
  // A page cannot set this header or Origin. `same-site` means a sibling subdomain, and `none` the address bar or a bookmark.
  const site = header('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin' || (site === 'none' && isRead);

  // Browsers leave Sec-Fetch-Site out over plain http.
  const origin = header('origin');
  if (origin !== undefined) {
    const host = originOf(origin)?.host;
    const known = originOf(publicUrl);
    if (!host || (host === known?.host ? origin !== known.origin : host !== header('host'))) return false;
  }
  // Another origin can add a header only through CORS, and then the browser sends Origin.
  return isRead || header('x-requested-with') !== undefined || /^bearer /i.test(header('authorization') ?? '');
}

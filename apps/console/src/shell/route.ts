import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import type { Params } from '../api/request';

export function navigate(path: string) {
  location.hash = path;
}

/** The query in the address bar, which can be newer than the one that React has rendered. */
export const currentQuery = () => new URLSearchParams(location.hash.replace(/^[^?]*/, ''));

const lastQueries = new Map<string, string>();

/** A list's path with the filters and page that it was left with. */
export const asLastSeen = (path: string) => path + (lastQueries.get(path) ?? '');

export function useRememberedQuery() {
  const { pathname, search } = useLocation();
  useEffect(() => void lastQueries.set(pathname, search), [pathname, search]);
}

/** The state of the page's lists, which lives in the URL. Each change is a step that Back undoes, unless it says `replace`. */
export function useRoute() {
  const { pathname } = useLocation();
  const [search, setSearch] = useSearchParams();
  const params: Record<string, string | undefined> = Object.fromEntries(search);

  function setParams(changes: Params, { replace = false } = {}) {
    // The query is read from the address bar, because two changes can come before one render.
    const next = currentQuery();
    const changed = Object.entries(changes).filter(([name, to]) => String(to || '') !== (next.get(name) ?? ''));
    if (changed.length === 0) return;
    // Cursors are valid only for the filters that gave them, so a change of filter goes back to the first page.
    if (changed.some(([name]) => !/^(live|pages)/.test(name))) {
      for (const name of [...next.keys()]) if (name.startsWith('pages')) next.delete(name);
    }
    for (const [name, to] of changed) to ? next.set(name, String(to)) : next.delete(name);
    setSearch(next, { replace });
  }
  return { path: pathname, params, setParams };
}

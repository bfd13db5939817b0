import { useRoute } from '../shell/route';
import { useResource } from './queries';
import { type Params, withQuery } from './request';
import type { Page } from './types';

/**
 * Reads one page of a list. The cursors that lead to the page are kept in the URL parameter `name`, which must start
 * with `pages`.
 */
export function usePaged<T>(path: string, params: Params = {}, refreshMs: number | false = false, name = 'pages') {
  const route = useRoute();
  const cursors = new URLSearchParams(route.params[name]).getAll('at');
  const goTo = (next: string[]) =>
    route.setParams({ [name]: String(new URLSearchParams(next.map((at) => ['at', at]))) });
  const query = useResource<Page<T>>(withQuery(path, { limit: 25, ...params, cursor: cursors.at(-1) }), refreshMs);
  const nextCursor = query.data?.nextCursor;
  return {
    query,
    number: cursors.length + 1,
    previous: cursors.length ? () => goTo(cursors.slice(0, -1)) : undefined,
    next: nextCursor ? () => goTo([...cursors, nextCursor]) : undefined,
  };
}
export type Paged<T> = ReturnType<typeof usePaged<T>>;

import './search.css';
import { type FormEvent, useEffect, useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { queryClient } from '../api/queries';
import { withQuery } from '../api/request';
import { useRoute } from '../shell/route';
import { useView } from '../shell/view';
import { Icon } from '../ui/icon';
import type { SearchState } from './types';

/**
 * Whether a key press should focus the search box. A slash typed into a field does not, and no key does while a dialog
 * is open.
 */
function isShortcut({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent) {
  if (altKey || document.querySelector('[role=dialog]')) return false;
  if (ctrlKey || metaKey) return key === 'k';
  return key === '/' && !(target as Element).closest('input, textarea, select, [contenteditable]');
}

export function SearchBox() {
  const { tenant, base } = useView();
  const { path, params } = useRoute();
  const { cameFrom }: SearchState = useLocation().state ?? {};
  const navigate = useNavigate();
  const input = useRef<HTMLInputElement>(null);
  const current = (path.endsWith('/search') && params.q) || '';

  useEffect(() => {
    if (input.current) input.current.value = current;
  }, [current, path]);

  useEffect(() => {
    function focus(event: KeyboardEvent) {
      if (!input.current || !isShortcut(event)) return;
      event.preventDefault();
      input.current.focus();
      input.current.select();
    }
    addEventListener('keydown', focus);
    return () => removeEventListener('keydown', focus);
  }, []);

  function search(event: FormEvent) {
    event.preventDefault();
    const q = input.current?.value.trim();
    const state: SearchState = { mayJump: true };
    if (!q) return;
    if (q === current) queryClient.invalidateQueries();
    navigate(withQuery(`${base}/search`, { q }), { state, replace: q === current });
  }

  return (
    <search className="search-box">
      <form onSubmit={search}>
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          aria-label="Search"
          aria-keyshortcuts="/ Control+K Meta+K"
          placeholder={tenant === null ? 'Search all tenants' : 'Id, key or text'}
          autoComplete="off"
          autoCapitalize="none"
          spellCheck={false}
        />
        <kbd>/</kbd>
      </form>
      {cameFrom && <a href={`#${cameFrom}`}>All results of this search</a>}
    </search>
  );
}

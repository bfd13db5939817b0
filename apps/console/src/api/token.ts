import { useSyncExternalStore } from 'react';

// Session storage outlives a reload but not the tab, and lets two tabs hold two tenants' links.
const STORAGE_KEY = `hookseal.token${location.pathname.replace(/\/$/, '')}`;

/** A browser may deny storage to a frame on another site. The token then lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const listeners = new Set<() => void>();
let state = { token: withStorage((storage) => storage.getItem(STORAGE_KEY)), refused: false };

export const currentToken = () => state.token;

/** `null` signs out; `refused` says that the server ended the session. */
export function setToken(token: string | null, refused = false) {
  withStorage((storage) => (token ? storage.setItem(STORAGE_KEY, token) : storage.removeItem(STORAGE_KEY)));
  state = { token, refused };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useToken = () => useSyncExternalStore(subscribe, () => state);

/** Signs in from `#token=…&tenant=…`, and takes the token out of the address bar. */
export function watchSignInLinks() {
  const read = () => {
    if (location.hash.startsWith('#/')) return;
    const link = new URLSearchParams(location.hash.slice(1));
    const token = link.get('token');
    if (!token) return;
    const tenant = link.get('tenant');
    history.replaceState(null, '', tenant ? `#/tenants/${encodeURIComponent(tenant)}` : '#/');
    setToken(token);
    // The router hears of no change that replaceState() makes.
    dispatchEvent(new PopStateEvent('popstate'));
  };
  read();
  addEventListener('hashchange', read);
}

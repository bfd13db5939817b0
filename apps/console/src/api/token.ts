import { useSyncExternalStore } from 'react';

// Session storage outlives a reload but not the tab, and lets two tabs hold two tenants' links.
const keyOf = (name: string) => `hookseal.${name}${location.pathname.replace(/(\/|\/index\.html)$/, '')}`;

/** A browser may deny storage to a frame on another site. The token then lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

interface State {
  token: string | null;
  /** The operator's token, which stays while they look at a customer's link. */
  operator: string | null;
  /** The token that the server turned away, and its reason. */
  refused: { token: string | null; reason: string } | null;
}

const stored = (name: string) => withStorage((storage) => storage.getItem(keyOf(name)));
const listeners = new Set<() => void>();
let state: State = { token: stored('token'), operator: stored('operator'), refused: null };

function update(changes: Partial<State>) {
  state = { ...state, ...changes };
  for (const name of ['token', 'operator'] as const) {
    const value = state[name];
    withStorage((storage) => (value ? storage.setItem(keyOf(name), value) : storage.removeItem(keyOf(name))));
  }
  for (const listener of listeners) listener();
}

export const currentToken = () => state.token;
export const setToken = (token: string | null) => update({ token, refused: null });
export const forgetTokens = () => update({ token: null, operator: null, refused: null });
/** Remembers a token to go back to. Use it only for an operator's: one customer's link must never lead back to another's. */
export const keepAsOperator = (operator: string) => update({ operator });

export function refuseToken(reason: string) {
  const { token, operator } = state;
  update({ token: null, operator: operator === token ? null : operator, refused: { token, reason } });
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
    // replaceState() fires no event, so the router has to be told of the change.
    dispatchEvent(new PopStateEvent('popstate'));
  };
  read();
  // This listener must be added before the router's, which would take the sign-in link for the path of a page.
  addEventListener('popstate', read);
}

import type { Fetch } from './download.js';

const MAX_CACHES = 1000;

// The caches live outside any scheme, so that a scheme that is made for each request still finds the keys. Each `fetch`
// has its own, so that the keys of a test's stand-in are trusted only where that stand-in is used.
const cachesByFetch = new WeakMap<Fetch, Map<string, unknown>>();

/** The cache of this name, made on first use. A name must always stand for one kind of cache. */
export function sharedCache<Cache>(fetch: Fetch, name: string, create: () => Cache): Cache {
  const caches = cachesByFetch.get(fetch) ?? new Map<string, unknown>();
  cachesByFetch.set(fetch, caches);
  const cache = (caches.get(name) as Cache | undefined) ?? create();
  remember(caches, name, cache, MAX_CACHES);
  return cache;
}

/** Makes an entry the newest, and drops the oldest if that makes too many. */
export function remember<Value>(entries: Map<string, Value>, name: string, value: Value, limit: number): void {
  entries.delete(name);
  entries.set(name, value);
  if (entries.size > limit) entries.delete(entries.keys().next().value as string);
}

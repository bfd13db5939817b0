import { ApiError } from '../api/errors';
import { queryClient } from '../api/queries';
import { request } from '../api/request';
import { currentToken } from '../api/token';
import type { Endpoint, NewKey } from '../api/types';

/** What the message about a conflict calls each of an endpoint's settings. */
const SETTINGS: Partial<Record<keyof Endpoint, string>> = {
  url: 'URL',
  description: 'description',
  events: 'events',
  channels: 'channels',
  filter: 'filter',
  transform: 'transform',
  batch: 'batching',
  oauth2: 'OAuth2 client',
  tls: 'certificates',
  scheme: 'signature scheme',
  retry: 'retries',
  rateLimit: "operator's rate limit",
  maxConcurrency: "operator's concurrency limit",
  ownLimits: 'limits',
  allowlist: 'allowed addresses',
  profile: 'network profile',
  uid: 'short name',
  metadata: 'metadata',
};

/** Maps the endpoint that a form opened with to the newer one that its user has been warned about. */
const warned = new WeakMap<Endpoint, Endpoint>();

const inOrder = (_: string, value: unknown) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const isSame = (left: unknown, right: unknown) => JSON.stringify(left, inOrder) === JSON.stringify(right, inOrder);

const differing = (endpoint: Endpoint, changes: object) =>
  Object.entries(changes).filter(([name, to]) => to !== undefined && !isSame(to, endpoint[name as keyof Endpoint]));

function conflict(seen: Endpoint, current: Endpoint, mine: string[]) {
  const theirs = differing(seen, current).flatMap(([name]) => (name in SETTINGS ? [name as keyof Endpoint] : []));
  const list = (names: (keyof Endpoint)[]) =>
    new Intl.ListFormat('en').format(names.map((name) => `${SETTINGS[name]}`));
  const both = theirs.filter((name) => mine.includes(name));
  const what = theirs.length ? `the ${list(theirs)}` : 'this endpoint';
  const next = both.length
    ? `Save again to replace their ${list(both)} with yours.`
    : 'Save again to add your change to theirs.';
  return new ApiError(
    409,
    `Someone else changed ${what} while you were editing, so nothing was saved. ${next}`,
    'conflict',
  );
}

type Saved = Endpoint & { key?: NewKey };

/**
 * Puts a saved endpoint on the page at once, without its new key. A form that opens before the page has been read again
 * would otherwise start from the older version, and take this save for someone else's.
 */
function show(saved: Saved, token: string | null): Saved {
  const { key: _, ...endpoint } = saved;
  queryClient.setQueriesData<Partial<Endpoint>>({ queryKey: [token] }, (shown) =>
    shown?.id === saved.id ? endpoint : undefined,
  );
  return saved;
}

/**
 * Sends those of `changes` that differ from `endpoint`, which must be the endpoint as it was when the form opened, as
 * `EditButton` gives it. A change by someone else since then is reported once, and the next save goes through.
 */
export async function saveEndpoint(path: string, endpoint: Endpoint, changes: object): Promise<Saved> {
  const changed = Object.fromEntries(differing(endpoint, changes));
  if (Object.keys(changed).length === 0) return endpoint;
  const seen = warned.get(endpoint) ?? endpoint;
  const token = currentToken();
  try {
    return show(await request<Saved>('PATCH', path, { ...changed, ifVersion: seen.version }), token);
  } catch (error) {
    if (!(error instanceof ApiError && error.issues.some((issue) => issue.path[0] === 'ifVersion'))) throw error;
    const current = await request<Endpoint>('GET', path);
    // The endpoint already has these changes, as it does after a save whose answer was lost.
    if (differing(current, changed).length === 0) return show(current, token);
    warned.set(endpoint, current);
    throw conflict(seen, current, Object.keys(changed));
  }
}

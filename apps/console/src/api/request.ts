import { connection, watchRequest } from './connection';
import { ApiError } from './errors';
import { currentToken, refuseToken } from './token';

export type Params = Record<string, string | number | null | undefined>;

/** Adds a query to a path. Empty values are left out, because the API would take them as filters. */
export function withQuery(path: string, params: Params = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/** A tenant's path, both in the API and in the console. The operator's own pages have no tenant. */
export const tenantPath = (tenant: string | null) => (tenant === null ? '' : `/tenants/${encodeURIComponent(tenant)}`);

/** The URL that the console is mounted at. It always ends in a slash, which the page's own address may lack. */
export const rootUrl = location.origin + location.pathname.replace(/(\/|\/index\.html)?$/, '/');

export const apiUrl = (path: string) => `${rootUrl}api/v1${path}`;

/** These statuses come only from a proxy that cannot reach the server. A 503 comes from the server itself, when it is busy. */
const GATEWAY_FAILURES = [502, 504];

/** After this long, an identical request counts as a new action, and no longer as a retry. */
const RETRY_WINDOW_MS = 10 * 60_000;
/**
 * The idempotency keys of requests whose outcome is unknown. A retry uses the same key, so the server makes the change
 * only once.
 */
const unconfirmed = new Map<string, { key: string; at: number }>();

function keyFor(request: string): string {
  const earlier = unconfirmed.get(request);
  if (earlier && Date.now() - earlier.at < RETRY_WINDOW_MS) return earlier.key;
  // Browsers offer no randomUUID() on a page that is served over plain http.
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  unconfirmed.set(request, { key, at: Date.now() });
  return key;
}

/** `body` is an object, or JSON that is already written. */
export async function request<T>(method: string, path: string, body?: object | string): Promise<T> {
  const text = await (await send(method, path, body)).text();
  return text ? JSON.parse(text) : (undefined as T);
}

/** Downloads a file. A link cannot carry the token, so the bytes are fetched first and then handed to the browser. */
export async function download(path: string, fileName: string) {
  const href = URL.createObjectURL(await send('GET', path));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Resolves to the whole body of a successful answer, and otherwise rejects with an `ApiError`. */
async function send(method: string, path: string, given?: object | string): Promise<Blob> {
  const token = currentToken();
  const body = typeof given === 'object' ? JSON.stringify(given) : given;
  const identity = JSON.stringify([token, path, body]);
  const ended = watchRequest();
  const [response, content] = await fetch(apiUrl(path), {
    method,
    headers: {
      // fetch() throws on a header with characters beyond Latin-1, which no real token has.
      ...(token ? { authorization: `Bearer ${token.replace(/[^ -~]/g, '?')}` } : { 'x-requested-with': 'fetch' }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
      // A preview changes nothing, so it gets no key. With one, the server would store an answer at each pause in
      // typing.
      ...(method === 'POST' && !path.endsWith('/preview') && { 'idempotency-key': keyFor(identity) }),
    },
    body,
    signal: AbortSignal.timeout(method === 'GET' ? connection.readLimitMs : connection.changeLimitMs),
  })
    .then(async (answer) => {
      if (GATEWAY_FAILURES.includes(answer.status)) throw new Error('The proxy has no answer from the server.');
      return [answer, await answer.blob()] as const;
    })
    .catch(() => {
      ended(false);
      throw new ApiError(0, connection.unreachable);
    });
  ended(true);
  // The key is kept after a 5xx or a 429, because neither says what became of an earlier try.
  if (method === 'POST' && response.status < 500 && response.status !== 429) unconfirmed.delete(identity);
  if (response.ok) return content;
  const problem = await content
    .text()
    .then(JSON.parse)
    .catch(() => null);
  const detail = problem?.detail ?? `The server answered ${response.status}.`;
  const isRefused = response.status === 401 || problem?.code === 'too_many_failures';
  if (isRefused && token === currentToken()) refuseToken(detail);
  throw new ApiError(response.status, detail, problem?.code, problem?.issues);
}

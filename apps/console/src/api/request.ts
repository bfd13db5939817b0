import { connection, watchRequest } from './connection';
import { ApiError } from './errors';
import { currentToken, refuseToken } from './token';

export type Params = Record<string, string | number | null | undefined>;

/** Leaves out empty values, which the API would take as filters. */
export function withQuery(path: string, params: Params = {}): string {
  const pairs = Object.entries(params).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}

/** A tenant's path, both in the API and in the console. The operator's own pages have no tenant. */
export const tenantPath = (tenant: string | null) => (tenant === null ? '' : `/tenants/${encodeURIComponent(tenant)}`);

/** Where the page is mounted, with a last slash, which its own address may lack. */
export const rootUrl = location.origin + location.pathname.replace(/(\/|\/index\.html)?$/, '/');

export const apiUrl = (path: string) => `${rootUrl}api/v1${path}`;

/** Only a proxy answers with these. A 503 is the server's own word that it is busy. */
const GATEWAY_FAILURES = [502, 504];

/** After this long, the same request is taken for a new wish and not for a retry. */
const RETRY_WINDOW_MS = 10 * 60_000;
/** The idempotency keys of requests whose outcome is unknown. Sending one again repeats its key, and so not its effect. */
const unconfirmed = new Map<string, { key: string; at: number }>();

function keyFor(request: string): string {
  const earlier = unconfirmed.get(request);
  if (earlier && Date.now() - earlier.at < RETRY_WINDOW_MS) return earlier.key;
  // Not randomUUID(), which plain http lacks.
  const key = crypto.getRandomValues(new Uint32Array(4)).join('-');
  unconfirmed.set(request, { key, at: Date.now() });
  return key;
}

/** `body` is an object, or JSON that is already written. */
export async function request<T>(method: string, path: string, body?: object | string): Promise<T> {
  const text = await (await send(method, path, body)).text();
  return text ? JSON.parse(text) : (undefined as T);
}

/** A link cannot carry the token, so the bytes are fetched and then handed to the browser. */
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
      // A preview changes nothing, and with a key the server would store its answer at each pause in typing.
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
  // A 429 says nothing of what became of an earlier try.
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

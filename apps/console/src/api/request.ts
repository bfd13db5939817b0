import { currentToken, setToken } from './token';

export class ApiError extends Error {
  /** `status` is 0 when there was no answer. */
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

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

/** What a page says when there is no answer, and how long it waits for one. */
export const connection: { unreachable: string; limitMs?: number } = {
  unreachable: 'The server cannot be reached. Check your connection and try again.',
};

export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const response = await send(method, path, body);
  return (response.status === 204 ? undefined : await response.json()) as T;
}

/** Resolves to a successful response, and otherwise rejects with an `ApiError`. */
export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const token = currentToken();
  const response = await fetch(`${rootUrl}api/v1${path}`, {
    method,
    headers: {
      // fetch() throws on a header with characters beyond Latin-1, which no real token has.
      ...(token ? { authorization: `Bearer ${token.replace(/[^ -~]/g, '?')}` } : { 'x-requested-with': 'fetch' }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: body === undefined ? undefined : JSON.stringify(body),
    signal: connection.limitMs ? AbortSignal.timeout(connection.limitMs) : undefined,
  }).catch(() => {
    throw new ApiError(0, connection.unreachable);
  });
  if (response.ok) return response;
  if (response.status === 401 && token === currentToken()) setToken(null, true);
  const problem = await response.json().catch(() => null);
  throw new ApiError(response.status, problem?.detail ?? `The server answered ${response.status}. Try again.`);
}

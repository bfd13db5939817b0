import { QueryClient, useQuery } from '@tanstack/react-query';
import { ApiError } from './errors';
import { request } from './request';
import { useToken } from './token';

export const LIVE_MS = 2000;
export const RELAXED_MS = 10_000;

export const queryClient = new QueryClient({
  defaultOptions: {
    // A server on loopback answers even when the browser says it is offline.
    queries: {
      networkMode: 'always',
      retry: (count, error) => count < 1 && !(error instanceof ApiError && error.status >= 400 && error.status < 500),
    },
    // The answer to a change can hold a secret that is shown only once, so no such answer stays in the cache.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/**
 * Reads an API path, or does nothing while the path is `null`. Each token has its own cache, so one session never sees
 * another's data.
 */
export function useResource<T>(path: string | null, refreshMs: number | false = false) {
  const { token } = useToken();
  return useQuery({
    queryKey: [token, path],
    queryFn: () => request<T>('GET', path as string),
    enabled: path !== null,
    refetchInterval: refreshMs,
  });
}

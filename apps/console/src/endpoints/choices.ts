import { useResource } from '../api/queries';

export const useSchemes = () => useResource<{ names: string[]; default: string }>('/schemes').data;

export const useHeaderNames = (path: string, hasHeaders: boolean, refreshMs: number | false = false) => {
  const query = useResource<{ names: string[] }>(hasHeaders ? `${path}/headers` : null, refreshMs);
  return hasHeaders ? query.data?.names : [];
};

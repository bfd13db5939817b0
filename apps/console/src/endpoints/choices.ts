import { useResource } from '../api/queries';

interface Choices {
  schemes: string[];
  defaultScheme: string;
  notifications: boolean;
}

export const useChoices = () => useResource<Choices>('/endpoint-choices').data;

export const useHeaderNames = (path: string, hasHeaders: boolean, refreshMs: number | false = false) => {
  const query = useResource<{ names: string[] }>(hasHeaders ? `${path}/headers` : null, refreshMs);
  return hasHeaders ? query.data?.names : [];
};

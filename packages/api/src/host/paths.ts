import { Problem } from '../core/problem.js';
import { v1 } from '../v1/dialect.js';

/** The rest of a path that is `basePath` or lies under it. */
export function pathBelow(basePath: string, path: string): string | undefined {
  if (!path.startsWith(basePath)) return undefined;
  const rest = path.slice(basePath.length) || '/';
  return rest[0] === '/' ? rest : undefined;
}

/** The answer to a request that is not the API's, when there is no next handler to pass it to. */
export function notFound(basePath: string) {
  const detail = `No such route. ${basePath}/openapi.json lists them. If the API is mounted elsewhere, set its basePath.`;
  return v1.refuse(new Problem(404, 'not_found', detail));
}

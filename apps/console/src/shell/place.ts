import { isDots } from '@hookseal/sender/browser/internal';
import { matchPath } from 'react-router';

interface Place {
  tenant?: string;
  section?: string;
  id?: string;
}

const PATTERNS = ['/tenants/:tenant/:section?/:id?', '/:section?/:id?'];

/**
 * The tenant, section and id in a path, or undefined if no page has that path. Each part is decoded exactly once,
 * because the router's own params would take the literal text `%2F` for a slash.
 */
export function placeOf(pathname: string): Place | undefined {
  const match = PATTERNS.map((pattern) => matchPath(pattern, pathname)).find(Boolean);
  if (!match) return undefined;
  try {
    const parts = Object.entries(match.params).map(([name, part]) => [name, part && decodeURIComponent(part)]);
    // A browser would remove `.` and `..` from the path of an API request.
    return parts.some(([, part]) => isDots(part ?? '')) ? undefined : Object.fromEntries(parts);
  } catch {
    return undefined;
  }
}

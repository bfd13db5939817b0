import { matchPath } from 'react-router';

interface Place {
  tenant?: string;
  section?: string;
  id?: string;
}

const PATTERNS = ['/tenants/:tenant/:section?/:id?', '/:section?/:id?'];

/** What a path names, or nothing if it is no page's. It decodes once: the router's own params take the text `%2F` for a slash. */
export function placeOf(pathname: string): Place | undefined {
  const match = PATTERNS.map((pattern) => matchPath(pattern, pathname)).find(Boolean);
  if (!match) return undefined;
  try {
    const parts = Object.entries(match.params).map(([name, part]) => [name, part && decodeURIComponent(part)]);
    // A browser would take these out of the API's path.
    return parts.some(([, part]) => part === '.' || part === '..') ? undefined : Object.fromEntries(parts);
  } catch {
    return undefined;
  }
}

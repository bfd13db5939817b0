import { z } from 'zod';
import { oneOf, text } from './fields.js';
import { PRINCIPAL_KINDS } from './principal.js';
import { hidePathTokens } from './shown-url.js';

export const actor = z.object({ kind: oneOf(PRINCIPAL_KINDS), id: text(255).nullable(), label: text(255).nullable() });

/** An endpoint's URL as the log keeps it: with no password or query, and only the end of what may be a token. */
export function loggedUrl(url: string): string | null {
  const parsed = URL.parse(url);
  if (!parsed) return null;
  const { origin, pathname, search } = parsed;
  return `${origin}${hidePathTokens(pathname)}${search && '?…'}`;
}

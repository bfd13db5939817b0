import { z } from 'zod';
import { oneOf, text } from './fields.js';
import { PRINCIPAL_KINDS } from './principal.js';

export const actor = z.object({ kind: oneOf(PRINCIPAL_KINDS), id: text(255).nullable(), label: text(255).nullable() });

/** From this length on, a part of a path may be a token, as it is in a chat service's URL. */
const TOKEN_LIKE = /[^/]{20,}/g;

/** An endpoint's URL as the log keeps it: with no password or query, and only the end of what may be a token. */
export function loggedUrl(url: string): string | null {
  if (!URL.canParse(url)) return null;
  const { origin, pathname, search } = new URL(url);
  return `${origin}${pathname.replace(TOKEN_LIKE, (part) => `…${part.slice(-4)}`)}${search && '?…'}`;
}

import { z } from 'zod';
import type { Context } from '../context.js';
import { headersContext } from '../keys/keyring.js';
import type { EndpointRow } from '../store/records/endpoints.js';

export const headerChanges = z.record(z.string(), z.string().nullable());

export const openHeaders = ({ keyring }: Context, { id, headers }: EndpointRow): Record<string, string> =>
  headers ? JSON.parse(keyring.open(headers, headersContext(id))) : {};

/** An endpoint's custom headers, with some set and those that are null removed. Letter case is ignored in names. */
export function changeHeaders(
  context: Context,
  row: EndpointRow,
  changes: z.output<typeof headerChanges>,
): Record<string, string> {
  const named = new Set(Object.keys(changes).map((name) => name.trim().toLowerCase()));
  const kept = Object.entries(openHeaders(context, row)).filter(([name]) => !named.has(name));
  const set = Object.entries(changes).filter((change): change is [string, string] => change[1] !== null);
  return Object.fromEntries([...kept, ...set]);
}

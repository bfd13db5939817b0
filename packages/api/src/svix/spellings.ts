import type { Endpoint, Principal } from '@hookseal/sender';
import type { Services } from '../core/route.js';
import { isShownTo } from './event-type.js';

/** For more names than this, one read of the whole catalog is cheaper than a read for each. */
const MAX_SINGLE_READS = 20;

/**
 * Maps the lower-case names of the types that these endpoints select to the catalog's spelling. It never rejects,
 * because the request may already have made a change, and an error would make the client repeat it.
 */
export async function spellingsFor({ sender }: Services, principal: Principal, endpoints: readonly Endpoint[]) {
  const names = [...new Set(endpoints.flatMap(({ events }) => events))].filter((name) => !name.includes('*'));
  const reads =
    names.length > MAX_SINGLE_READS ? [sender.eventTypes.list()] : names.map((type) => sender.eventTypes.get({ type }));
  const entries = (await Promise.allSettled(reads)).flatMap((read) => (read.status === 'fulfilled' ? read.value : []));
  return new Map(entries.filter((entry) => isShownTo(principal, entry)).map(({ type }) => [type.toLowerCase(), type]));
}

import type { Endpoint, Principal } from '@hookseal/sender';
import type { Services } from '../core/route.js';
import { isShownTo } from './event-type.js';

/** For more names than this, one read of the whole catalog is cheaper than a read for each. */
const MAX_SINGLE_READS = 20;

/**
 * How the catalog spells the types that these endpoints select, by their lower case. It never rejects: a change may
 * already have been made, which a client would repeat.
 */
export async function spellingsFor({ sender }: Services, principal: Principal, endpoints: readonly Endpoint[]) {
  const names = [...new Set(endpoints.flatMap(({ events }) => events))].filter((name) => !name.includes('*'));
  const reads =
    names.length > MAX_SINGLE_READS ? [sender.eventTypes.list()] : names.map((type) => sender.eventTypes.get({ type }));
  const entries = (await Promise.allSettled(reads)).flatMap((read) => (read.status === 'fulfilled' ? read.value : []));
  return new Map(entries.filter((entry) => isShownTo(principal, entry)).map(({ type }) => [type.toLowerCase(), type]));
}

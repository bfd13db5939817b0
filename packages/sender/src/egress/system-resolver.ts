import { Resolver as DnsResolver } from 'node:dns/promises';
import type { Resolver } from './options.js';

// Some name servers never answer AAAA queries. Going on without them is safe: only judged addresses are dialled.
const SECOND_FAMILY_WAIT_MS = 500;

/** Asks the system's name servers. Not `dns.lookup`, which cannot be cancelled and which two slow names can stall. */
export const systemResolver: Resolver = async (hostname, signal) => {
  // One per lookup, since cancel() ends every query of a resolver.
  const resolver = new DnsResolver({ timeout: 1000, tries: 4 });
  const cancel = () => resolver.cancel();
  signal.addEventListener('abort', cancel);
  let timer: NodeJS.Timeout | undefined;
  const queries = [resolver.resolve4(hostname, { ttl: true }), resolver.resolve6(hostname, { ttl: true })];
  const results = await Promise.allSettled(
    queries.map(async (query) => {
      const records = await query;
      if (records.length > 0) timer ??= setTimeout(cancel, SECOND_FAMILY_WAIT_MS);
      return records;
    }),
  );
  clearTimeout(timer);
  const records = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  const failed = results.find((result) => result.status === 'rejected');
  if (records.length === 0 && failed) throw failed.reason;
  return records;
};

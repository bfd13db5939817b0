import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Endpoint } from '../model/endpoint.js';
import { fold } from '../model/fold.js';
import { type Page, toCursor } from '../model/page.js';
import { hidePathTokens } from '../model/shown-url.js';
import { type EndpointListing, listEndpointNames, listEndpoints } from '../store/records/endpoints.js';

const ROWS_PER_READ = 1000;
/**
 * Enough reads to cover more endpoints than a tenant may have. Only a tenant with many deleted endpoints can reach this
 * limit.
 */
const MAX_READS = 11;

/** A search that saw a URL's query, or a token in its path, would give the secret away letter by letter. */
const withoutSecrets = (url: string) => hidePathTokens(url.replace(/\?.*/, ''));

/** Lists the endpoints that have every word of `search`. It compares here, since each database folds letters in its own way. */
export async function searchEndpoints(
  { store: { database }, settings }: Context,
  listing: EndpointListing,
  search: string,
): Promise<Page<Endpoint>> {
  const words = search.split(/\s+/).map((word) => fold(word.includes('/') ? withoutSecrets(word) : word));
  const found: number[] = [];
  let { cursor } = listing;
  for (let reads = 0; reads < MAX_READS && found.length <= listing.limit; reads++) {
    const rows = await database.read((sql) => listEndpointNames(sql, { ...listing, cursor, limit: ROWS_PER_READ }));
    for (const { seq, id, uid, former_id, url, description } of rows) {
      const names = fold([id, uid, former_id, withoutSecrets(url), description].join(' '));
      if (words.every((word) => names.includes(word))) found.push(seq);
    }
    const last = rows[ROWS_PER_READ - 1];
    cursor = last && [last.seq, 0];
    if (!cursor) break;
    await nextTurn();
  }
  const page = await database.read((sql) => listEndpoints(sql, listing, settings.now(), found));
  return { ...page, nextCursor: page.nextCursor ?? (cursor ? toCursor(cursor) : null) };
}

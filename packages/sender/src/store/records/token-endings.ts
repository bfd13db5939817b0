import { all, type Program, type Sql } from '../database.js';

export type Ending = 'expired' | 'revoked';

/** Why tokens that were refused no longer work, by their hashes. A withdrawn or pruned link has left no row. */
export function* endingsByToken(sql: Sql, hashes: string[], now: number): Program<Map<string, Ending>> {
  const keys = sql.selectFrom('hookseal_api_keys').select('token_hash').where('token_hash', 'in', hashes);
  const links = sql.selectFrom('hookseal_portal_links').select(['token_hash', 'expires_at']);
  const endings = new Map<string, Ending>();
  for (const key of yield* all(keys)) endings.set(key.token_hash, 'revoked');
  for (const link of yield* all(links.where('token_hash', 'in', hashes))) {
    endings.set(link.token_hash, link.expires_at <= now ? 'expired' : 'revoked');
  }
  return endings;
}

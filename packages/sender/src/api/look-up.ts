import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import { searchText, unwrap } from '../model/pasted.js';
import type { Database } from '../store/database.js';
import { recordFirstUses } from '../store/records/first-use.js';
import {
  MATCH_KINDS,
  type Match,
  matchesOfId,
  matchesOfName,
  tenantsNamed,
  tenantsUsing,
} from '../store/records/look-up.js';
import { listTenants } from '../store/records/tenants.js';
import { hasOneScope, scopeFields } from './search-scope.js';

const MAX_MATCHES = 25;
const TENANTS = { perStep: 500, most: 50_000 };

export const lookUpInput = z
  .strictObject({
    ...scopeFields,
    text: searchText,
    kinds: z.array(z.enum(MATCH_KINDS)).readonly().default(MATCH_KINDS),
  })
  .check(hasOneScope);

export interface Matches {
  /** Up to 25. */
  items: Match[];
  hasMore: boolean;
  /** Keys, tags and uids are looked for in the first 50,000 tenants. True if there are more. */
  skippedTenants: boolean;
}

export async function lookUp(
  database: Database,
  { tenant, text, kinds }: z.output<typeof lookUpInput>,
): Promise<Matches> {
  // A key may itself have quotes.
  const texts = [...new Set([text, unwrap(text)])];
  const limit = MAX_MATCHES + 1;
  const found = new Map<string, Match>();
  let skippedTenants = false;

  function add(matches: Match[]) {
    for (const match of matches) {
      const key = `${match.kind} ${match.id}`;
      const mayBeSeen = kinds.includes(match.kind) && match.tenant === (tenant ?? match.tenant);
      if (mayBeSeen && !found.has(key)) found.set(key, match);
    }
  }
  async function addNamesIn(owner: string) {
    for (const each of texts) add(await database.read((sql) => matchesOfName(sql, owner, each, limit)));
  }
  async function addNamesEverywhere() {
    for (let [after, passed] = [0, 0]; found.size < limit; passed += TENANTS.perStep, await nextTurn()) {
      const rows = await database.read((sql) => tenantsUsing(sql, texts, after, TENANTS.perStep));
      skippedTenants = passed >= TENANTS.most && rows.length > 0;
      if (skippedTenants) return;
      for (const row of rows) {
        if (row.used === null || found.size >= limit) continue;
        await addNamesIn(row.tenant);
        await nextTurn();
      }
      const last = rows[TENANTS.perStep - 1];
      if (!last) return;
      after = last.seq;
    }
  }

  add(await database.read((sql) => matchesOfId(sql, unwrap(text).toLowerCase())));
  if (tenant !== undefined) await addNamesIn(tenant);
  else {
    await recordFirstUses(database);
    for (const each of texts) add(await database.read((sql) => tenantsNamed(sql, each, limit)));
    await addNamesEverywhere();
    const { items } = await database.read((sql) => listTenants(sql, { prefix: '', search: unwrap(text), limit }));
    const similar = items.map(({ tenant: id, name: title, createdAt }) => ({ tenant: id, id, title, createdAt }));
    add(similar.map((each) => ({ ...each, kind: 'tenant', matchedBy: 'partOfName' })));
  }
  return { items: [...found.values()].slice(0, MAX_MATCHES), hasMore: found.size > MAX_MATCHES, skippedTenants };
}

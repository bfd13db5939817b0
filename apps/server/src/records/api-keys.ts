import type { Selectable } from 'kysely';
import { type Database, type Tables, toDate, unavailable } from './database.js';
import { type PageRequest, readPage } from './page.js';
import type { Principal, Scope } from './principal.js';
import { sharedRead } from './shared-read.js';
import { hashToken, newId, newToken } from './tokens.js';

export const API_KEY_PREFIX = 'hsk_';
const TABLE = 'hookseal_server_api_keys';

const toApiKey = (row: Selectable<Tables[typeof TABLE]>) => ({
  id: row.id,
  name: row.name,
  scopes: JSON.parse(row.scopes) as Scope[],
  createdAt: toDate(row.created_at),
  revokedAt: row.revoked_at === null ? null : toDate(row.revoked_at),
});

/** A tenant's long-lived tokens. Only their hashes are kept. */
export function apiKeysIn(db: Database) {
  return {
    async create(tenant: string, name: string, scopes: Scope[]) {
      const token = newToken(API_KEY_PREFIX);
      const key = { id: newId('ak'), tenant, name, scopes: JSON.stringify([...new Set(scopes)]) };
      const row = await db
        .insertInto(TABLE)
        .values({ ...key, token_hash: hashToken(token), created_at: Date.now() })
        .returningAll()
        .executeTakeFirstOrThrow()
        .catch(unavailable);
      return { apiKey: toApiKey(row), token };
    },

    list: (tenant: string, page: PageRequest) =>
      readPage(db.selectFrom(TABLE).selectAll().where('tenant', '=', tenant), page, toApiKey),

    async revoke(tenant: string, id: string) {
      const row = await db
        .updateTable(TABLE)
        .set(({ fn, val }) => ({ revoked_at: fn.coalesce('revoked_at', val(Date.now())) }))
        .where((eb) => eb.and({ tenant, id }))
        .returningAll()
        .executeTakeFirst()
        .catch(unavailable);
      return row && toApiKey(row);
    },

    bearerOf: sharedRead(async (tokenHash): Promise<Principal | undefined> => {
      const row = await db
        .selectFrom(TABLE)
        .select(['id', 'name as label', 'tenant', 'scopes'])
        .where('token_hash', '=', tokenHash)
        .where('revoked_at', 'is', null)
        .executeTakeFirst();
      return row && { ...row, kind: 'key', scopes: JSON.parse(row.scopes), expiresAt: null };
    }),
  };
}

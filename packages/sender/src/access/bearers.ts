import type { Context } from '../context.js';
import { RECORD_ID } from '../model/fields.js';
import type { Principal } from '../model/principal.js';
import { keysByToken, linksByToken, noteUse, toPortalLink } from '../store/records/access.js';
import { sharedRead } from '../store/shared-read.js';
import { hashToken, TOKEN_PREFIXES } from './tokens.js';

const USE_INTERVAL_MS = 60_000;

/** A tenant's token comes with the id of the tenant's record, if that is open, so that a write can be tied to it. */
type Find = (token: string) => Promise<(Principal & { [RECORD_ID]: string | undefined }) | undefined>;

/** Finds the principal that a token belongs to. `publisher.run` is one round trip, on the connections that sending uses. */
export function createBearers({ store, settings }: Context): Find {
  /** The keys for which this process has written, or tried to write, a time of last use within the last minute. */
  const noted = new Set<string>();
  let notedSince = 0;

  function used(id: string, lastUsedAt: number | null): void {
    const now = Math.floor(settings.now());
    if (lastUsedAt !== null && now - lastUsedAt < USE_INTERVAL_MS) return;
    if (Math.abs(now - notedSince) >= USE_INTERVAL_MS) {
      noted.clear();
      notedSince = now;
    }
    if (noted.has(id)) return;
    noted.add(id);
    // No request waits for this, or fails with it. A later use writes it again.
    store.chores.batch((sql) => [noteUse(sql, id, now, USE_INTERVAL_MS)]).catch(() => {});
  }

  const ofKey = sharedRead(store, function* (sql, hashes) {
    return new Map((yield* keysByToken(sql, hashes)).map((row) => [row.token_hash, row]));
  });

  const ofLink = sharedRead(store, function* (sql, hashes) {
    const rows = yield* linksByToken(sql, hashes, Math.floor(settings.now()));
    return new Map(rows.map((row) => [row.token_hash, row]));
  });

  return async (token) => {
    if (token.startsWith(TOKEN_PREFIXES.portal)) {
      const row = await ofLink(hashToken(token));
      if (!row) return undefined;
      const { id, label, tenant, scopes, expiresAt } = toPortalLink(row);
      return { kind: 'portal', id, label, tenant, scopes, expiresAt, [RECORD_ID]: row.record_id ?? undefined };
    }
    if (!token.startsWith(TOKEN_PREFIXES.key) && !token.startsWith(TOKEN_PREFIXES.service)) return undefined;
    const row = await ofKey(hashToken(token));
    if (!row) return undefined;
    const { id, name: label, tenant, scopes, last_used_at } = row;
    used(id, last_used_at);
    return {
      kind: tenant === null ? 'service' : 'key',
      id,
      label,
      tenant,
      scopes: JSON.parse(scopes),
      expiresAt: null,
      [RECORD_ID]: row.record_id ?? undefined,
    };
  };
}

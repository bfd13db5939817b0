import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Principal } from '../model/principal.js';
import { keyByToken, linkByToken, noteUse } from '../store/catalog/access.js';
import { hashToken, TOKEN_PREFIXES } from './tokens.js';

const USE_INTERVAL_MS = 60_000;

type Find = (token: string) => Promise<Principal | undefined>;

/** Finds who bears a token. `publisher.run` is one round trip, on the connections that sending uses. */
export function createBearers({ store, settings }: Context): Find {
  /** The keys whose use this process has noted within the last minute, or has failed to. */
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

  const ofKey = sharedInTurn(async (token) => {
    const row = await store.publisher.run((sql) => keyByToken(sql, hashToken(token)));
    if (!row) return undefined;
    const { id, name: label, tenant } = row;
    used(id, row.last_used_at);
    const kind = tenant === null ? 'service' : 'key';
    return { kind, id, label, tenant, scopes: JSON.parse(row.scopes), expiresAt: null };
  });

  const ofLink = sharedInTurn(async (token) => {
    const link = await store.publisher.run((sql) => linkByToken(sql, hashToken(token), Math.floor(settings.now())));
    if (!link) return undefined;
    const { id, label, tenant, scopes, expiresAt } = link;
    return { kind: 'portal', id, label, tenant, scopes, expiresAt };
  });

  return (token) => {
    if (token.startsWith(TOKEN_PREFIXES.key) || token.startsWith(TOKEN_PREFIXES.service)) return ofKey(token);
    return token.startsWith(TOKEN_PREFIXES.portal) ? ofLink(token) : Promise.resolve(undefined);
  };
}

/**
 * Lets the callers of one turn of the event loop share a read. Unlike a cache it is never stale: a read starts only
 * after everyone who shares it has asked.
 */
function sharedInTurn(find: Find): Find {
  const waiting = new Map<string, ReturnType<Find>>();
  async function start(token: string) {
    await nextTurn();
    waiting.delete(token);
    return find(token);
  }
  return (token) => {
    const result = waiting.get(token) ?? start(token);
    waiting.set(token, result);
    return result;
  };
}

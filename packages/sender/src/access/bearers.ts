import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Context } from '../context.js';
import type { Principal } from '../model/principal.js';
import { keysByToken, linksByToken, noteUse, toPortalLink } from '../store/catalog/access.js';
import { hashToken, TOKEN_PREFIXES } from './tokens.js';

const USE_INTERVAL_MS = 60_000;
const TOKENS_PER_READ = 250;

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

  const ofKey = sharedInTurn(async (hashes) => {
    const rows = await store.publisher.run((sql) => keysByToken(sql, hashes));
    return rows.map(({ token_hash, id, name: label, tenant, scopes, last_used_at }) => {
      used(id, last_used_at);
      const kind = tenant === null ? 'service' : 'key';
      return [token_hash, { kind, id, label, tenant, scopes: JSON.parse(scopes), expiresAt: null }];
    });
  });

  const ofLink = sharedInTurn(async (hashes) => {
    const rows = await store.publisher.run((sql) => linksByToken(sql, hashes, Math.floor(settings.now())));
    return rows.map((row) => {
      const { id, label, tenant, scopes, expiresAt } = toPortalLink(row);
      return [row.token_hash, { kind: 'portal', id, label, tenant, scopes, expiresAt }];
    });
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
function sharedInTurn(read: (hashes: string[]) => Promise<[hash: string, bearer: Principal][]>): Find {
  interface Round {
    /** By token, so that each is hashed once. */
    asked: Map<string, ReturnType<Find>>;
    hashes: string[];
    found: Promise<Map<string, Principal>>;
  }
  let open: Round | undefined;

  function begin(): Round {
    const hashes: string[] = [];
    const found = nextTurn().then(async () => {
      if (open?.hashes === hashes) open = undefined;
      return new Map(await read(hashes));
    });
    return { asked: new Map(), hashes, found };
  }

  return (token) => {
    const known = open?.asked.get(token);
    if (known) return known;
    if (!open || open.hashes.length === TOKENS_PER_READ) open = begin();
    const hash = hashToken(token);
    const bearer = open.found.then((found) => found.get(hash));
    open.hashes.push(hash);
    open.asked.set(token, bearer);
    return bearer;
  };
}

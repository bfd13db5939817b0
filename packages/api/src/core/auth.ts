import { hash, timingSafeEqual } from 'node:crypto';
import { type Principal, SCOPES } from '@hookseal/sender';
import { LRUCache } from 'lru-cache';
import type { ApiRequest } from './exchange.js';
import { networkOf } from './network.js';
import { Problem } from './problem.js';
import type { Access, Services } from './route.js';
import { TokenLookups } from './token-lookups.js';

const OWN_TOKEN = /^hs[kps]_/i;
const MAX_FAILURES = 30;
const FAILURE_WINDOW_MS = 60_000;
const MAX_NETWORKS = 10_000;
const WHOLE_TOKEN = /^hs[kps]_[\w-]{43}$/;
/** These do not help anyone to guess a token: only a caller who has the whole of a real one is told more than its shape already shows. */
const REFUSALS = {
  expired: 'This link has expired. Ask for a new one.',
  revoked: 'This token was revoked. Ask for a new one.',
  unknown: 'This token is not known. It was mistyped, or is a link that was withdrawn or has ended. Ask for a new one.',
  mistyped: 'This token is not valid. Check that it was copied whole.',
};

const NO_TOKEN = 'Send "Authorization: Bearer <token>".';
const SIGNED_OUT =
  'You are not signed in. Sign in and try again or, from a program, send "Authorization: Bearer <token>".';

const ADMIN: Principal = { kind: 'admin', id: null, label: null, tenant: null, scopes: [...SCOPES], expiresAt: null };

const unauthorized = (detail: string) =>
  new Problem(401, 'unauthorized', detail, { headers: { 'www-authenticate': 'Bearer' } });

const digestOf = (token: string) => hash('sha256', token, 'buffer');

/**
 * Makes the function that finds who sent a request: by its bearer token or, if it has none of ours, by the host's
 * session. That function calls `meanwhile` during a token's lookup, so that other reads can start early. It does so
 * only for a token that has worked before, so bad tokens cause no such reads.
 */
export function createAuthenticator({ internals }: Services, adminToken: string | undefined) {
  const adminDigest = adminToken === undefined ? undefined : digestOf(adminToken);
  const lookups = new TokenLookups(
    (token) => internals.access.bearerOf(token),
    async (token) => (WHOLE_TOKEN.test(token) ? internals.access.endingOf(token) : undefined),
  );
  const failures = new LRUCache<string, { count: number }>({ max: MAX_NETWORKS, ttl: FAILURE_WINDOW_MS });

  /**
   * Words the refusal of a bad token, and counts it against the client's network. A good token never gets here, so the
   * count cannot lock it out.
   */
  function refusalOf(token: string, request: ApiRequest): Problem {
    const fault = WHOLE_TOKEN.test(token) ? lookups.faultOf(digestOf(token).toString('latin1')) : 'mistyped';
    const reason = REFUSALS[fault ?? 'unknown'];
    const network = networkOf(request.address());
    const recent = failures.get(network) ?? { count: 0 };
    if (++recent.count === 1) failures.set(network, recent);
    if (recent.count <= MAX_FAILURES) return unauthorized(reason);
    const seconds = Math.max(1, Math.ceil(failures.getRemainingTTL(network) / 1000));
    const detail = `${reason} Too many bad tokens have come from this address; a good one still works.`;
    return new Problem(429, 'too_many_failures', detail, { headers: { 'retry-after': String(seconds) } });
  }

  async function bearerOf(token: string, request: ApiRequest, meanwhile?: () => void): Promise<Principal | undefined> {
    const digest = digestOf(token);
    // All digests have the same length, so the comparison reveals nothing about the token's length.
    if (adminDigest && timingSafeEqual(digest, adminDigest)) return ADMIN;
    // Any other token may be the host's own, for its hook to read.
    if (!OWN_TOKEN.test(token)) return request.session?.();
    const remembered = digest.toString('latin1');
    if (lookups.hasWorked(remembered)) meanwhile?.();
    return lookups.find(token, remembered, request);
  }

  return async (request: ApiRequest, meanwhile?: () => void): Promise<Principal> => {
    const token = /^bearer\s+(.+)$/i.exec(request.header('authorization') ?? '')?.[1];
    const principal = await (token === undefined ? request.session?.() : bearerOf(token, request, meanwhile));
    if (principal) return principal;
    if (token !== undefined) throw refusalOf(token, request);
    throw unauthorized(request.session ? SIGNED_OUT : NO_TOKEN);
  };
}

/**
 * Throws unless the principal may use a route with this access, for this tenant. A `tenant` of null means that the path
 * names one that does not exist.
 */
export function authorise(principal: Principal, access: Access, tenant: string | null | undefined): void {
  if (principal.kind === 'admin') return;
  if (tenant !== undefined && principal.tenant !== null && tenant !== principal.tenant) {
    throw new Problem(404, 'not_found', 'This token has no such tenant. GET /api/v1/session names its own.');
  }
  if (access === 'admin') throw new Problem(403, 'forbidden', 'This route takes the admin token.');
  if (access !== 'anyone' && !principal.scopes.includes(access)) {
    throw new Problem(403, 'forbidden', `This route takes a token with the scope ${access}.`);
  }
}

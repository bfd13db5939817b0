import { hash, timingSafeEqual } from 'node:crypto';
import { type Principal, SCOPES } from '@hookseal/sender';
import type { ApiRequest } from './exchange.js';
import { Problem } from './problem.js';
import type { Access, Services } from './route.js';

const ADMIN: Principal = { kind: 'admin', id: null, label: null, tenant: null, scopes: [...SCOPES], expiresAt: null };

const unauthorized = (detail: string) =>
  new Problem(401, 'unauthorized', detail, { headers: { 'www-authenticate': 'Bearer' } });

// Hashes have one length, so the comparison reveals nothing of the token's.
function matcherOf(expected: string): (token: string) => boolean {
  const digest = hash('sha256', expected, 'buffer');
  return (token) => timingSafeEqual(hash('sha256', token, 'buffer'), digest);
}

/** Finds who makes a request: by its bearer token or, if it has none, by the host's session. */
export function createAuthenticator({ internals }: Services, adminToken: string | undefined) {
  const isAdmin = adminToken === undefined ? undefined : matcherOf(adminToken);
  return async (request: ApiRequest): Promise<Principal> => {
    const token = /^bearer +(\S+)$/i.exec(request.header('authorization') ?? '')?.[1];
    if (token !== undefined && isAdmin?.(token)) return ADMIN;
    const principal = (token && (await internals.access.bearerOf(token))) || (await request.session?.());
    if (principal) return principal;
    throw unauthorized(
      token ? 'The token is unknown, expired or revoked. Ask for a new one.' : 'Send "Authorization: Bearer <token>".',
    );
  };
}

/** Throws unless the principal may use a route with this access, for this tenant. Null is a tenant that does not exist. */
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

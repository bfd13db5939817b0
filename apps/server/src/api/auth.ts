import { timingSafeEqual } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import { API_KEY_PREFIX } from '../records/api-keys.js';
import { PORTAL_PREFIX } from '../records/portal-links.js';
import { type Principal, SCOPES } from '../records/principal.js';
import type { Records } from '../records/records.js';
import { hashToken } from '../records/tokens.js';
import { Problem } from './problem.js';
import type { Access } from './route.js';

const ADMIN: Principal = { kind: 'admin', id: null, label: null, tenant: null, scopes: [...SCOPES], expiresAt: null };

const unauthorized = (detail: string) => new Problem(401, 'unauthorized', detail);

function bearerToken(req: Request): string {
  const token = /^bearer +(\S+)$/i.exec(req.headers.authorization ?? '')?.[1];
  if (token === undefined) throw unauthorized('Send "Authorization: Bearer <token>".');
  return token;
}

// Hashes have one length, so the comparison reveals nothing of the token's.
function matcherOf(token: string): (hash: string) => boolean {
  const expected = Buffer.from(hashToken(token));
  return (hash) => timingSafeEqual(Buffer.from(hash), expected);
}

/** Lets through only requests that bear the token. */
export function requireToken(token: string): RequestHandler {
  const matches = matcherOf(token);
  return (req, _res, next) => {
    if (!matches(hashToken(bearerToken(req)))) throw unauthorized('The token is not the one that this route takes.');
    next();
  };
}

/** Finds who bears a request's token. Nothing is cached, so a revocation holds on every process at once. */
export function createAuthenticator(records: Records, adminToken: string): (req: Request) => Promise<Principal> {
  const isAdmin = matcherOf(adminToken);
  return async (req) => {
    const token = bearerToken(req);
    const hash = hashToken(token);
    if (isAdmin(hash)) return ADMIN;
    let principal: Principal | undefined;
    if (token.startsWith(API_KEY_PREFIX)) principal = await records.apiKeys.bearerOf(hash);
    if (token.startsWith(PORTAL_PREFIX)) principal = await records.portalLinks.bearerOf(hash);
    if (!principal) throw unauthorized('The token is unknown, expired or revoked. Ask for a new one.');
    return principal;
  };
}

/** Throws unless the principal may use a route with this access, on this tenant's path. */
export function authorise(principal: Principal, access: Access, tenant: string | undefined): void {
  if (principal.kind === 'admin') return;
  if (tenant !== undefined && tenant !== principal.tenant) {
    throw new Problem(404, 'not_found', 'This token has no such tenant. GET /api/v1/session names its own.');
  }
  if (access === 'admin') throw new Problem(403, 'forbidden', 'This route takes the admin token.');
  if (access !== 'anyone' && !principal.scopes.includes(access)) {
    throw new Problem(403, 'forbidden', `This route takes a token with the scope ${access}.`);
  }
}

import { createHash, timingSafeEqual } from 'node:crypto';
import type { RequestHandler } from 'express';
import { Problem } from './problem.js';

// Digests have one length, so the comparison reveals nothing of the token's.
const digest = (token: string) => createHash('sha256').update(token).digest();

/** Lets through only requests that bear the token. */
export function requireToken(token: string): RequestHandler {
  const expected = digest(token);
  return (req, res, next) => {
    const given = /^bearer +(\S+)$/i.exec(req.headers.authorization ?? '')?.[1];
    if (given !== undefined && timingSafeEqual(digest(given), expected)) return next();
    res.set('www-authenticate', 'Bearer');
    throw new Problem(
      401,
      'unauthorized',
      'Send "Authorization: Bearer <token>". The token is HOOKSEAL_ADMIN_TOKEN, or else in the file admin-token in the data folder.',
    );
  };
}

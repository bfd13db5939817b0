import { randomUUID } from 'node:crypto';
import { type Request, Router } from 'express';

export const COMPANIES = ['acme', 'globex'];

const sessions = new Map<string, string>();

const sessionOf = (req: Request) => /(?:^|; )session=([\w-]+)/.exec(req.headers.cookie ?? '')?.[1] ?? '';

/** The company of whoever is signed in. */
export const companyOf = (req: Request) => sessions.get(sessionOf(req));

/** Stands in for your own sign-in. It asks for no password. */
export const signIn = Router();
signIn.post('/sign-in/:company', (req, res, next) => {
  if (!COMPANIES.includes(req.params.company)) return next();
  const session = randomUUID();
  sessions.set(session, req.params.company);
  res.cookie('session', session, { httpOnly: true, sameSite: 'lax' }).redirect(303, '/');
});
signIn.post('/sign-out', (req, res) => {
  sessions.delete(sessionOf(req));
  res.clearCookie('session').redirect(303, '/');
});

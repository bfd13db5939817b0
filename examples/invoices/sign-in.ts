import { randomUUID } from 'node:crypto';
import { type Request, Router } from 'express';

export const COMPANIES = ['acme', 'globex'];

const sessions = new Map<string, string>();

/** The company of whoever is signed in. */
export const companyOf = (req: Request) =>
  sessions.get(/(?:^|; )session=([\w-]+)/.exec(req.headers.cookie ?? '')?.[1] ?? '');

/** Stands in for your own sign-in. It asks for no password. */
export const signIn = Router().post('/sign-in/:company', (req, res, next) => {
  if (!COMPANIES.includes(req.params.company)) return next();
  const session = randomUUID();
  sessions.set(session, req.params.company);
  res.cookie('session', session, { httpOnly: true, sameSite: 'lax' }).redirect(303, '/');
});

import type { Sender } from '@hookseal/sender';
import express, { type Express } from 'express';
import type { Logger } from 'pino';
import { requireToken } from './api/auth.js';
import { answerWithProblem, Problem } from './api/problem.js';
import { tenantRoutes } from './api/routes.js';

interface AppParts {
  sender: Sender;
  adminToken: string;
  logger: Logger;
}

/** The HTTP surface of the server. */
export function createApp({ sender, adminToken, logger }: AppParts): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((_req, res, next) => {
    // Answers hold signing secrets, and text that receivers wrote.
    res.set({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' });
    next();
  });
  app.use('/api/v1', requireToken(adminToken), tenantRoutes(sender));
  app.use(() => {
    throw new Problem(404, 'not_found', 'No such route. The API is under /api/v1/tenants/{tenant}.');
  });
  app.use(answerWithProblem(logger));
  return app;
}

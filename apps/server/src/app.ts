import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { requireToken } from './api/auth.js';
import { answerWithProblem, Problem } from './api/problem.js';
import { consoleFiles } from './console-files.js';

interface AppParts {
  /** Absent in a worker, which has no console either. */
  api: RequestHandler | undefined;
  health: RequestHandler;
  metrics: RequestHandler;
  metricsToken: string;
  logger: Logger;
}

const OWN_FILES_ONLY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'connect'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' data:",
  ...['base-uri', 'form-action', 'frame-ancestors'].map((directive) => `${directive} 'none'`),
].join('; ');

/** The HTTP surface of the server. */
export function createApp({ api, health, metrics, metricsToken, logger }: AppParts): Express {
  const app = express().disable('x-powered-by').disable('etag');
  app.use((_req, res, next) => {
    // Answers hold signing secrets, and text that receivers wrote.
    res.setHeader('cache-control', 'no-store');
    res.setHeader('x-content-type-options', 'nosniff');
    res.setHeader('content-security-policy', OWN_FILES_ONLY);
    res.setHeader('referrer-policy', 'no-referrer');
    next();
  });
  if (api) app.use(api, consoleFiles());
  app.use(health);
  app.get('/metrics', requireToken(metricsToken), metrics);
  app.use(() => {
    const hint = api ? '/openapi.json lists them.' : 'This process is a worker, and serves only /health and /metrics.';
    throw new Problem(404, 'not_found', `No such route. ${hint}`);
  });
  app.use(answerWithProblem(logger));
  return app;
}

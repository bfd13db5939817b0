import { hash, timingSafeEqual } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Response } from 'express';
import type { Logger } from 'pino';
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
  app.use((_req, res) => {
    const hint = api ? '/openapi.json lists them.' : 'This process is a worker, and serves only /health and /metrics.';
    refuse(res, 404, 'not_found', `No such route. ${hint}`);
  });
  app.use(((err, req, res, _next) => {
    logger.error({ err, method: req.method, path: req.path }, 'request failed');
    refuse(res, 500, 'internal', "The request failed. The server's log has the cause.");
  }) satisfies ErrorRequestHandler);
  return app;
}

function refuse(res: Response, status: number, code: string, detail: string): void {
  const problem = { type: 'about:blank', title: STATUS_CODES[status], status, code, detail };
  res.status(status).type('application/problem+json').json(problem);
}

function requireToken(token: string): RequestHandler {
  // Hashes have one length, so the comparison reveals nothing of the token's.
  const digestOf = (text: string) => hash('sha256', text, 'buffer');
  return (req, res, next) => {
    const given = /^bearer +(\S+)$/i.exec(req.headers.authorization ?? '')?.[1] ?? '';
    if (timingSafeEqual(digestOf(given), digestOf(token))) return next();
    refuse(
      res.set('www-authenticate', 'Bearer'),
      401,
      'unauthorized',
      'Send "Authorization: Bearer <the metrics token>".',
    );
  };
}

import { hash, timingSafeEqual } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Response } from 'express';
import type { Logger } from 'pino';

interface AppParts {
  /** Absent in a worker, which has no console either. */
  api: RequestHandler | undefined;
  health: RequestHandler;
  metrics: RequestHandler;
  metricsToken: string;
  logger: Logger;
}

/** The HTTP surface of the server. */
export function createApp({ api, health, metrics, metricsToken, logger }: AppParts): Express {
  const app = express().disable('x-powered-by').disable('etag');
  // The API comes first, since it sets its own security headers.
  if (api) app.use(api);
  app.use((_req, res, next) => {
    res.setHeader('cache-control', 'no-store');
    res.setHeader('x-content-type-options', 'nosniff');
    res.setHeader('content-security-policy', "default-src 'none'; frame-ancestors 'none'");
    res.setHeader('referrer-policy', 'no-referrer');
    next();
  });
  app.use(health);
  app.get('/metrics', requireToken(metricsToken), metrics);
  app.use((req, res) => {
    if (req.path.startsWith('//')) {
      return refuse(
        res,
        404,
        'not_found',
        "The path starts with two slashes. Take the last one off your client's server URL.",
      );
    }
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
  // All hashes have the same length, so the comparison reveals nothing about the token's length.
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

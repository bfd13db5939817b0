import type { Request, RequestHandler, Response } from 'express';
import { nodeHandler } from './host/node-handler.js';
import type { ApiOptions } from './options.js';

/** The options of `webhookApi()` for Express. The hooks get its request and response. */
export interface ExpressApiOptions extends ApiOptions<[req: Request, res: Response]> {}

/**
 * Serves a sender's HTTP API and portal from Express 4 or 5. Mount it after your session middleware, and before
 * `express.json()`.
 *
 * @example
 * app.use('/settings/webhooks', webhookApi({ sender, session: (req) => req.user && { tenant: req.user.teamId } }));
 */
export function webhookApi(options: ExpressApiOptions): RequestHandler {
  return nodeHandler(options, false);
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import { nodeHandler } from './host/node-handler.js';
import type { ApiOptions, BasePathOption } from './options.js';

/** The options of `webhookApi()` for node:http. The hooks get its request and response. */
export interface NodeApiOptions extends ApiOptions<[req: IncomingMessage, res: ServerResponse]>, BasePathOption {}

/** A request that is not the API's or the portal's goes to `next`, or else gets a 404. */
export type NodeApiHandler = (req: IncomingMessage, res: ServerResponse, next?: () => void) => Promise<void>;

/**
 * Serves a sender's HTTP API and portal from node:http.
 *
 * @example
 * const webhooks = webhookApi({ sender, basePath: '/settings/webhooks', session });
 * createServer((req, res) => webhooks(req, res, () => app(req, res)));
 */
export function webhookApi(options: NodeApiOptions): NodeApiHandler {
  return nodeHandler(options, true);
}

import type { Reply, Scheme } from '@hookseal/protocol';
import { messageOf, type WebhookRequest } from './request.js';
import { VerifiedWebhook, type Webhook } from './webhook.js';

/** The answer to a provider's unsigned check of the endpoint, or undefined for a request that must be verified. */
export async function unsignedHandshake(
  scheme: Scheme,
  request: WebhookRequest,
  verifyToken: string | undefined,
): Promise<Reply | undefined> {
  return scheme.handshake?.unsigned?.(messageOf(request), verifyToken);
}

/** The answer to a provider's signed check of the endpoint, or undefined for an event. */
export async function signedHandshake(webhook: Webhook): Promise<Reply | undefined> {
  return VerifiedWebhook.handshakeReply(webhook);
}

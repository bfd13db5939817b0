import type { HandlerContext } from '@hookseal/verifier';

/** What a route behind the middleware form learns beside the webhook: source, abort signal and first-seen time. */
export type WebhookContext = Omit<HandlerContext, 'request' | 'tx'>;

export { type Scheme, WebhookError, type WebhookErrorCode } from '@hookseal/protocol';
export { createVerifier, type Verifier, type VerifierOptions } from './verify/create-verifier.js';
export type { VerifierKey } from './verify/keyring.js';
export type { HeaderSource, WebhookRequest } from './verify/request.js';
export type { Webhook } from './verify/webhook.js';

export type {
  DrizzleTransaction,
  KnexTransaction,
  KyselyTransaction,
  PostgresJsTransaction,
  PrismaTransaction,
  SqlConnection,
} from '@hookseal/protocol';
export {
  type CallersTransaction,
  HooksealError,
  type Scheme,
  type StandardSchema,
  UnusableTransaction,
  type UnusableTransactionErrorCode,
  type VerifyingKey,
  WebhookError,
  type WebhookErrorCode,
  type WireScheme,
} from '@hookseal/protocol';
export type {
  Backlog,
  Claim,
  ClaimResult,
  DeadRecord,
  Deduplicator,
  DueClaim,
  DueEvent,
  EventKey,
  FullInbox,
  Inbox,
  InboxQueue,
  InboxRecord,
  InboxRecords,
  Labels,
  RecordFilter,
  RecordState,
  Setback,
  SharedTransaction,
  StoredEvent,
} from './inbox/contract.js';
export { InboxError, type InboxErrorCode, TransactionError, type TransactionErrorCode } from './inbox/inbox-error.js';
export type { RunError } from './inbox/run-errors.js';
export {
  createInspector,
  type InboxEvent,
  type InboxEventDetail,
  type InboxSearch,
  type Inspector,
} from './inspect/create-inspector.js';
export type { Answer, HandlerResponse } from './receiver/answer.js';
export type { HandlerContext, WebhookHandler } from './receiver/context.js';
export { createReceiver, type IncomingWebhook, type Receiver } from './receiver/create-receiver.js';
export type { DedupeKey, KeyPart, KeyValue, OrderingKey } from './receiver/identity.js';
export { MAX_KEPT_ANSWER_BYTES } from './receiver/kept-answer.js';
export type { ReceiverOptions, Resolved, Tenant, Unverified } from './receiver/options.js';
export type { Outcome, OutcomeCounter, OutcomeHooks, Problem, ReceiverMetrics } from './receiver/outcome.js';
export type { PublicUrl } from './receiver/public-url.js';
export type { SalvagedBody } from './receiver/readings.js';
export {
  HandlerError,
  type HandlerErrorCode,
  ReceiverError,
  type ReceiverErrorCode,
} from './receiver/receiver-error.js';
export type { TypedPayload } from './receiver/route-types.js';
export { type Handler, type Routes, typed } from './receiver/route-types.js';
export type { OutcomeReason } from './receiver/verdict.js';
export { createVerifier, type Verifier, type VerifierOptions } from './verify/create-verifier.js';
export type { KeyOptions, KeySource, Lazy, RingKey, VerifierKey } from './verify/keyring.js';
export type { HeaderSource, HeaderValue, WebhookRequest } from './verify/request.js';
export type { PayloadSchema } from './verify/schema.js';
export type { BatchPlace, Webhook } from './verify/webhook.js';
export type { WindowOptions } from './verify/window.js';
export { createWorker, type Worker } from './worker/create-worker.js';
export type { DeadEvent, DeadPage } from './worker/dead-events.js';
export type { WorkerOptions } from './worker/options.js';
export type { DrainResult } from './worker/pump.js';
export type { RunResult } from './worker/run-event.js';

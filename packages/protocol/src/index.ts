export { schemes } from './all-schemes.js';
export {
  type BatchedEvent,
  isBatchId,
  joinBatch,
  MAX_BATCH_EVENTS,
  newBatchId,
  readReceipt,
  splitBatch,
  writeReceipt,
} from './batch.js';
export { type BatchedCall, type BatchedOptions, type BatchedQueue, batched, IS_WORKERD } from './batched.js';
export {
  adyen,
  bitbucket,
  bitzorcas,
  discordEvents,
  discordInteractions,
  fullstackhero,
  github,
  gitlab,
  hubspot,
  intercom,
  lemonsqueezy,
  linear,
  mailgun,
  meta,
  nene2,
  paddle,
  polar,
  postmark,
  razorpay,
  sendgrid,
  sentry,
  shopify,
  slack,
  square,
  standard,
  stripe,
  supabase,
  svix,
  telegram,
  twilio,
  twitch,
  typeform,
  vercel,
  woocommerce,
  zendesk,
  zoom,
} from './built-in.js';
export type { Awaitable, Content, Hash, KeyPair, PairAlgorithm } from './crypto/backend.js';
export { sha256Hex } from './crypto/platform.js';
export { decode, type Encoding, encode, isBytes, toBytes } from './encoding.js';
export { HooksealError, WebhookError, type WebhookErrorCode } from './errors.js';
export { filtersFor } from './event-filter.js';
export { parseExactly } from './exact-json.js';
export { collectFields } from './form.js';
export { type Handshake, type Reply, textReply } from './handshake.js';
export { MAX_LIST_LENGTH, malformedHeader, optionalHeader, requiredHeader } from './headers.js';
export type { HeaderLookup, Message, UnsignedMessage } from './message.js';
export { checkKeyList, checkOptionNames, checkScheme, MAX_KEYS, requireOption } from './options.js';
export { type Path, textAt, valueAt } from './payload-path.js';
export type { BatchItem, DeliveryFacts, IdentityParts, PayloadLayout, Provider, Received } from './provider.js';
export type {
  Algorithm,
  CheckedScheme,
  Claims,
  Proof,
  Scheme,
  Signature,
  UncheckedRequest,
  WireScheme,
} from './scheme.js';
export { type Envelope, type HmacKey, isChecked, type KeyMaterial } from './scheme.js';
export {
  type CustomEvent,
  type CustomRequest,
  type CustomSchemeOptions,
  customScheme,
} from './schemes/custom-scheme.js';
export { DAY_SECONDS, HOUR_SECONDS } from './schemes/delivery-facts.js';
export type { HeaderOrField, HmacSchemeOptions } from './schemes/hmac-declaration.js';
export { hmacScheme } from './schemes/hmac-scheme.js';
export { isStandardWebhooks } from './schemes/svix.js';
export { generateKey, secretText } from './secrets.js';
export { createSigner, type Signer, type SignerOptions } from './signer.js';
export {
  isStandardSchema,
  placesOf,
  type SchemaIssue,
  type SchemaResult,
  type StandardSchema,
} from './standard-schema.js';
export { formatTimestamp, parseTimestamp, type TimeUnit, timeOf } from './timestamp.js';
export type {
  CallersTransaction,
  Dialect,
  DrizzleTransaction,
  KnexTransaction,
  KyselyTransaction,
  PostgresJsTransaction,
  PrismaTransaction,
  SqlConnection,
} from './transactions/adapters.js';
export {
  queryIn,
  type TransactionQuery,
  UnusableTransaction,
  type UnusableTransactionErrorCode,
} from './transactions/callers-transaction.js';
export { importVerifyingKeys, type VerifyingKey } from './verifying-key.js';
export { untilSuccess, withDeadline } from './waiting.js';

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
export { type Batching, batched, IS_WORKERD } from './batched.js';
export * from './built-in.js';
export type { Content } from './crypto/backend.js';
export { sha256Hex } from './crypto/platform.js';
export { decode, encode, isBytes, toBytes } from './encoding.js';
export { HooksealError, WebhookError, type WebhookErrorCode } from './errors.js';
export { filtersFor } from './event-filter.js';
export { parseExactly } from './exact-json.js';
export { type Handshake, type Reply, textReply } from './handshake.js';
export { MAX_LIST_LENGTH, malformedHeader, optionalHeader, requiredHeader } from './headers.js';
export { checkKeyList, checkOptionNames, checkScheme, checkWireScheme, MAX_KEYS, requireOption } from './options.js';
export { type Path, textAt, valueAt } from './payload-path.js';
export type { BatchItem, DeliveryFacts, EventKey, PayloadLayout, Provider, Received } from './provider.js';
export type {
  Algorithm,
  CheckedScheme,
  Claims,
  HeaderLookup,
  Message,
  Proof,
  Scheme,
  Signature,
  UncheckedRequest,
  UnsignedMessage,
  WireScheme,
} from './scheme.js';
export { isChecked } from './scheme.js';
export {
  type CustomEvent,
  type CustomRequest,
  type CustomSchemeOptions,
  customScheme,
} from './schemes/custom-scheme.js';
export { DAY_SECONDS, HOUR_SECONDS } from './schemes/delivery-facts.js';
export type { HmacSchemeOptions } from './schemes/hmac-declaration.js';
export { hmacScheme } from './schemes/hmac-scheme.js';
export { isStandardWebhooks } from './schemes/svix.js';
export { generateKey, secretText } from './secrets.js';
export { createSigner, type Signer, type SignerOptions } from './signer.js';
export { isStandardSchema, placesOf, type SchemaResult, type StandardSchema } from './standard-schema.js';
export { formatTimestamp, parseTimestamp, timeOf } from './timestamp.js';
export type { CallersTransaction } from './transactions/adapters.js';
export { queryIn, type TransactionQuery, UnusableTransaction } from './transactions/callers-transaction.js';
export { importVerifyingKeys, type VerifyingKey } from './verifying-key.js';
export { untilSuccess, withDeadline } from './waiting.js';

export { hmacScheme } from '@hookseal/protocol';
export type * from './api/access.js';
export type { TenantStanding } from './api/controls.js';
export type { EventCatalog, EventInput } from './api/event-catalog.js';
export type * from './api/event-types.js';
export type { Health, Progress } from './api/health.js';
export type { Jwks } from './api/jwks.js';
export type { Matches } from './api/look-up.js';
export type { PayloadMatches } from './api/payload-search.js';
export type { PullAnswer, PulledEvent } from './api/pull.js';
export type { SendResult } from './api/send.js';
export type * from './api/tenants.js';
export type { FilterPreview, FilterPreviewInput, OfferedTransform, Preview, PreviewInput } from './api/transforms.js';
export type { DrainResult } from './dispatch/lifecycle.js';
export { checkAddress } from './egress/address.js';
export type { EgressOptions } from './egress/egress.js';
export type { RewrapPage } from './keys/rewrap.js';
export type { Limiter } from './limiter/rate-limiter.js';
export type { Attempt, AttemptErrorCode } from './model/attempt.js';
export type {
  Delivery,
  DeliveryReason,
  DeliveryStatus,
  EventSummary,
  ListedEvent,
  PayloadPreview,
  Replay,
  StoredEvent,
  Waiting,
  WaitingReason,
} from './model/delivery.js';
export type { Endpoint, EndpointStatus, Suspension, Verification } from './model/endpoint.js';
export { SenderError, type SenderErrorCode } from './model/errors.js';
export type { Batching, Filter, TransformChoice } from './model/features.js';
export type { RateLimit, RetryPolicy } from './model/fields.js';
export type { NewKey, SigningKey } from './model/key.js';
export type { NoticeData, NoticeType } from './model/notice.js';
export { retryPresets } from './model/options.js';
export type { FirstRun, Overview, RecentFailure, Trouble, TroubleKind } from './model/overview.js';
export type { Page } from './model/page.js';
export type { Excerpt } from './model/payload-text.js';
export {
  type Actor,
  PORTAL_SCOPES,
  PRINCIPAL_KINDS,
  type Principal,
  SCOPES,
  type Scope,
  SERVICE_SCOPES,
  TENANT_SCOPES,
} from './model/principal.js';
export type { BulkPreview, ListedReplay, PassedOver, ReplayFilters, ReplayKind } from './model/replay.js';
export type { MigrationProgress, SenderEvents } from './model/signals.js';
export type { TenantSummary } from './model/tenant.js';
export type { Transform, TransformEvent, TransformResult } from './model/transform-options.js';
export { createSender, type Sender, type SenderOptions } from './sender.js';
export type { Activity } from './store/records/activity.js';
export type { Match } from './store/records/look-up.js';
export type { Stats } from './store/records/stats.js';
export type { Store } from './store/store.js';

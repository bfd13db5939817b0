export { HooksealError, hmacScheme } from '@hookseal/protocol';
export type {
  AccessApi,
  ApiKeyReference,
  CreatedApiKey,
  CreatedPortalLink,
  ListApiKeysInput,
  ListPortalLinksInput,
  NewApiKey,
  NewPortalLink,
  PortalLinksToRevoke,
} from './api/access.js';
export type { AuditApi, ListAuditInput } from './api/audit.js';
export type { DeliveryRange, Previewed } from './api/bulk-walk.js';
export type { CancellingApi } from './api/cancelling.js';
export type { WebhooksDocument } from './api/catalog-openapi.js';
export type { ControlsApi, SuspendEndpointInput, SuspendTenantInput, TenantStanding } from './api/controls.js';
export type { CreatedEndpoint, CreateEndpointApi, CreateEndpointInput } from './api/create-endpoint.js';
export type { DeliveriesApi, ListAttemptsInput, ListDeliveriesInput } from './api/deliveries.js';
export type { DiscardingApi, DiscardManyInput, DiscardManyResult } from './api/discarding.js';
export type { EndpointSettings, OAuth2Settings, OwnLimits, TlsSettings } from './api/endpoint-settings.js';
export type {
  EndpointsApi,
  ListEndpointsInput,
  MovedEndpoint,
  QueuedTest,
  ResumedEndpoint,
  ResumeEndpointInput,
  SchemeNames,
  TestEndpointInput,
  UpdatedEndpoint,
  UpdateEndpointInput,
} from './api/endpoints.js';
export type { ErasedEvent, ErasedEvents, ErasureApi } from './api/erasure.js';
export type { EventContent, EventFields, EventOf } from './api/event.js';
export type { CatalogEntry, DataOf, EventCatalog, EventInput } from './api/event-catalog.js';
export type {
  EventTypeInput,
  EventTypeReference,
  EventTypesApi,
  ExportOptions,
  OfferedNotice,
  PutEventTypeInput,
} from './api/event-types.js';
export type { EventListItem, EventsApi, FindEventInput, ListEventsInput } from './api/events.js';
export type { Health, HealthCheck, Progress } from './api/health.js';
export type { Jwks, JwksApi } from './api/jwks.js';
export type {
  ActivateKeyInput,
  EndpointKeysInput,
  KeyReference,
  KeysApi,
  PrepareKeyInput,
  RotateKeyInput,
} from './api/keys.js';
export type { OperationsApi, StatsInput } from './api/operations.js';
export type { ActivityInput, ListTenantsInput, OverviewApi, OverviewInput } from './api/overview.js';
export type { PulledEvent } from './api/pull/hand-out.js';
export type {
  PullAnswer,
  PullApi,
  PullExtendInput,
  PullReadInput,
  PullReadResult,
  PullReceiptsInput,
  PullReleaseInput,
} from './api/pull.js';
export type {
  ListReplaysInput,
  PreviewReplayInput,
  RecoverInput,
  RecoveryApi,
  ReplayAllInput,
  ReplayInput,
  ReplayManyInput,
  ReplayMissingInput,
  ReplayReference,
} from './api/recovery.js';
export type { LookUpInput, Matches, PayloadMatches, SearchEventsInput, SearchScope } from './api/search.js';
export type { SendApi, SendOptions, SendResult } from './api/send.js';
export type { CreateTenantInput, TenantSettings, TenantsApi, UpdateTenantInput } from './api/tenants.js';
export type {
  FilterPreview,
  FilterPreviewInput,
  OfferedTransform,
  Preview,
  PreviewInput,
  SampleEvent,
  TransformsApi,
} from './api/transforms.js';
export type { DrainSummary } from './dispatch/lifecycle.js';
export { type AddressVerdict, checkAddress } from './egress/address.js';
export type {
  ConnectionOptions,
  Dialler,
  DnsOptions,
  EgressOptions,
  EgressProfile,
  Resolver,
} from './egress/options.js';
export type { ErasedTenant } from './erasure/tenant.js';
export type { RewrapPage } from './keys/rewrap.js';
export type { FullRewrapPage } from './keys/rewrap-payloads.js';
export type { MetricsOptions } from './metrics/metrics.js';
export type { Attempt, AttemptErrorCode, AttemptOutcome, Header } from './model/attempt.js';
export type {
  DeferralReason,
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
export type { DisabledReason, Endpoint, EndpointStatus, Suspension, Verification } from './model/endpoint.js';
export { type InputIssue, SenderError, type SenderErrorCode, type SenderErrorDetails } from './model/errors.js';
export type { EventType, JsonSchema } from './model/event-type.js';
export type { Batching, Filter, ShownCredentials, TransformChoice } from './model/features.js';
export type { EndpointRateLimit, Moment, RateLimit, Reference, RetryPolicy, TenantInput } from './model/fields.js';
export type { Limiter, Store } from './model/handles.js';
export type { KeyAlgorithm, KeyInput, KeyState, NewKey, SigningKey } from './model/key.js';
export type { NoticeData, NoticeEndpoint, NoticeReason, NoticeTenant, NoticeType } from './model/notice.js';
export type {
  BreakerOptions,
  ConcurrencyOptions,
  NotificationOptions,
  RateLimitOptions,
  TenantLimit,
  Transform,
  TransformEvent,
  TransformResult,
  TuningOptions,
} from './model/options.js';
export { retryPresets } from './model/options.js';
export type { FirstRun, Overview, RecentFailure, Trouble, TroubleKind } from './model/overview.js';
export type { Page, PageInput } from './model/page.js';
export type { Excerpt } from './model/payload-text.js';
export {
  type Actor,
  type ApiKey,
  type AuditEntry,
  type NewAuditEntry,
  PORTAL_SCOPES,
  type PortalLink,
  PRINCIPAL_KINDS,
  type Principal,
  SCOPES,
  type Scope,
  SERVICE_SCOPES,
  TENANT_SCOPES,
} from './model/principal.js';
export type { BulkPreview, ListedReplay, PassedOver, ReplayFilters, ReplayKind } from './model/replay.js';
export type { DeliveryNotice, MigrationProgress, SenderEvents } from './model/signals.js';
export type { Tenant, TenantSummary } from './model/tenant.js';
export { createSender, type DrainOptions, type Sender, type SenderOptions, type StopOptions } from './sender.js';
export type { Activity } from './store/records/activity.js';
export type { Match } from './store/records/look-up.js';
export type { SearchedPage } from './store/records/search.js';
export type { Stats } from './store/records/stats.js';

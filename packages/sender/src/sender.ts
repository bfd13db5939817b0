import type { WireScheme } from '@hookseal/protocol';
import { z } from 'zod';
import { type AccessApi, createAccessApi } from './api/access.js';
import { type ControlsApi, createControlsApi } from './api/controls.js';
import { createDeliveriesApi, type DeliveriesApi } from './api/deliveries.js';
import { createEndpointsApi, type EndpointsApi } from './api/endpoints.js';
import { createErasureApi, type ErasureApi } from './api/erasure.js';
import { type EventCatalog, eventCatalog } from './api/event-catalog.js';
import { createEventTypesApi, type EventTypesApi } from './api/event-types.js';
import { createEventsApi, type EventsApi } from './api/events.js';
import { readProgress } from './api/health.js';
import { createHistory } from './api/history.js';
import { createImports } from './api/imports.js';
import { createJwksApi, type JwksApi } from './api/jwks.js';
import { createKeysApi, type KeysApi } from './api/keys.js';
import { createOperationsApi, type OperationsApi } from './api/operations.js';
import { createOverviewApi, type OverviewApi } from './api/overview.js';
import { createPullApi, type PullApi } from './api/pull.js';
import { createRevealing } from './api/reveal.js';
import { createSendApi, type SendApi } from './api/send.js';
import { createTenantsApi, type TenantsApi } from './api/tenants.js';
import { createTransformsApi, type TransformsApi } from './api/transforms.js';
import { type Context, Link } from './context.js';
import { type DrainSummary, Lifecycle } from './dispatch/lifecycle.js';
import { createEgress, type EgressOptions } from './egress/egress.js';
import { INTERNALS, type Internals } from './internal.js';
import { Keyring, masterKeys } from './keys/keyring.js';
import { schemes } from './keys/schemes.js';
import { withSealedPayloads } from './keys/sealed-store.js';
import { type Limiter, RateLimiter } from './limiter/rate-limiter.js';
import { storeLimiter } from './limiter/store-limiter.js';
import { ActivityLog } from './metrics/activity-log.js';
import { backlogStandIn } from './metrics/backlog-log.js';
import { createMetrics, type MetricsOptions, metricsOptions } from './metrics/metrics.js';
import type * as handles from './model/handles.js';
import { type TuningOptions, tuning } from './model/options.js';
import { type Describes, parse } from './model/parse.js';
import { type SenderEvents, Signals } from './model/signals.js';
import type { Store } from './store/store.js';

export interface SenderOptions<Catalog extends EventCatalog = EventCatalog> extends TuningOptions {
  /** From `sqliteStore()` or `postgresStore()`. */
  store: handles.Store;
  /** Each is the base64 of 32 bytes. The first encrypts signing keys; all decrypt. */
  masterKeys: readonly string[];
  /** Where requests may go. Default: to public addresses only, over HTTPS. */
  egress?: EgressOptions;
  /** The event types that may be sent, each with the Standard Schema of its `data`. Default: any. */
  catalog?: Catalog;
  /** Further wire formats for endpoints to choose by name, such as those that `hmacScheme()` makes. */
  schemes?: readonly WireScheme[];
  /** Where rate limits are counted. Default: in the store. */
  limiter?: handles.Limiter | undefined;
  /** OpenTelemetry metrics. */
  metrics?: MetricsOptions | undefined;
}

const senderOptions = tuning.extend({
  store: z.custom<Store>((store) => Object(store).queue, 'must be a store, such as sqliteStore({ path })'),
  masterKeys,
  egress: z.custom<EgressOptions>().optional(),
  catalog: eventCatalog,
  schemes,
  limiter: z.custom<Limiter>((limiter) => Object(limiter).admit, 'must be redisLimiter(redis)').optional(),
  metrics: metricsOptions,
});

const stopOptions = z.strictObject({ graceSeconds: z.number().min(0).max(300).default(5) }).prefault({});
const drainOptions = z.strictObject({ maxSeconds: z.number().min(0.1).max(86_400).default(50) }).prefault({});

export interface StopOptions {
  /** How long requests in flight get to finish, up to 300. Default: 5. */
  graceSeconds?: number | undefined;
}

export interface DrainOptions {
  /** When to stop, even if more is due. Up to a day. Default: 50. */
  maxSeconds?: number | undefined;
}

/** The schema sees the working members of the store and the limiter, which users do not. */
type WithInsides = Omit<SenderOptions, 'store' | 'limiter'> & { store: Store; limiter?: Limiter };

true satisfies Describes<WithInsides, typeof senderOptions>;
true satisfies Describes<StopOptions, typeof stopOptions>;
true satisfies Describes<DrainOptions, typeof drainOptions>;

/** With no type argument, it is any sender, whatever its catalog. */
// biome-ignore lint/suspicious/noExplicitAny: no other default lets a typed sender stand for `Sender`.
export interface Sender<Catalog extends EventCatalog = any>
  extends SendApi<Catalog>,
    AccessApi,
    OperationsApi,
    OverviewApi {
  /** The destinations of each tenant's events. */
  endpoints: EndpointsApi & ControlsApi['endpoints'];
  /** The endpoints' signing keys. */
  keys: KeysApi & JwksApi;
  /** Each delivery of an event to an endpoint, with its attempts, and the calls that replay or cancel it. */
  deliveries: DeliveriesApi;
  /** The events that were sent: list, search and erase them. */
  events: EventsApi & ErasureApi['events'];
  /** The event types, both those in the `catalog` option and those in the store. */
  eventTypes: EventTypesApi;
  /** The customers that events and endpoints belong to. */
  tenants: TenantsApi & OverviewApi['tenants'] & ErasureApi['tenants'] & ControlsApi['tenants'];
  /** Lists the transforms that reshape bodies, and previews a transform or a filter. */
  transforms: TransformsApi;
  /** The calls for receivers that fetch their events. */
  pull: PullApi;
  /** Listens for what happens in this process. Returns the function that stops listening. */
  on<Name extends keyof SenderEvents>(name: Name, listener: (event: SenderEvents[Name]) => unknown): () => void;
  /** Creates or upgrades the tables, under a lock. The first use of the store does it too. */
  migrate(): Promise<void>;
  /** Delivers until `stop()`. `send()` works without it. */
  start(): Promise<void>;
  /**
   * Delivers what is due and then stops, with no `start()`: for cron jobs and serverless hosts. It resolves when there is
   * nothing more that it can send, or after `maxSeconds`, 50 by default.
   *
   * @example
   * const { delivered, done } = await sender.drain({ maxSeconds: 25 });
   */
  drain(options?: DrainOptions): Promise<DrainSummary>;
  /** Gives requests in flight `graceSeconds` to finish, and queues the rest again without charging an attempt. */
  stop(options?: StopOptions): Promise<void>;
  /** Stops, and closes the store for good. */
  close(options?: StopOptions): Promise<void>;
}

/**
 * Creates a webhook sender that runs inside your process.
 *
 * @example
 * const sender = createSender({ store: sqliteStore({ path: 'webhooks.db' }), masterKeys: [process.env.MASTER_KEY] });
 * await sender.start();
 * await sender.send({ tenant: 'acme', type: 'order.created', data: { id: 42 } });
 */
export function createSender<Catalog extends EventCatalog = EventCatalog>(
  options: SenderOptions<Catalog>,
): Sender<Catalog> {
  const checked = parse(senderOptions, options, 'invalid_option', 'createSender()');
  const { store: plainStore, masterKeys, egress, catalog, schemes, limiter, metrics: measuring, ...settings } = checked;
  const signals = new Signals();
  const metrics = createMetrics(
    measuring,
    signals,
    Array.from(catalog?.values() ?? [], ({ type }) => type),
  );
  const keyring = new Keyring(masterKeys);
  const store = withSealedPayloads(plainStore, keyring, settings);
  plainStore.onMigrating = (progress) => signals.emit('migrating', progress);
  const context: Context = {
    store,
    settings,
    catalog,
    keyring,
    egress: createEgress(egress, { onDnsLookup: metrics?.lookedUp }),
    limiter: new RateLimiter(limiter ?? storeLimiter(store.database), settings.now),
    schemes,
    defaultScheme: settings.defaultScheme ?? 'standard',
    signals,
    activityLog: new ActivityLog(),
    metrics,
    link: new Link(store),
  };
  context.link.onUnattended = backlogStandIn(context);
  const { flush, ...sendApi } = createSendApi(context, catalog);
  const lifecycle = new Lifecycle(context, flush);
  const stopObserving = metrics?.observe(() => readProgress(context));
  const graceMsOf = (given?: StopOptions) => parse(stopOptions, given, 'invalid_option', 'stop()').graceSeconds * 1000;
  const overview = createOverviewApi(context);
  const [erasure, controls] = [createErasureApi(context), createControlsApi(context)];
  const { internals: access, ...accessApi } = createAccessApi(context);
  const records = createTenantsApi(context);
  const internals: Internals = {
    access,
    tenants: records.internals,
    reveal: createRevealing(context),
    history: createHistory(context),
    imports: createImports(context),
  };

  return {
    ...{ [INTERNALS]: internals },
    ...sendApi,
    ...accessApi,
    eventTypes: createEventTypesApi(context),
    ...createOperationsApi(context),
    ...overview,
    endpoints: { ...createEndpointsApi(context), ...controls.endpoints },
    keys: { ...createKeysApi(context), ...createJwksApi(context) },
    deliveries: createDeliveriesApi(context),
    events: { ...createEventsApi(context), ...erasure.events },
    tenants: { ...records.tenants, ...overview.tenants, ...erasure.tenants, ...controls.tenants },
    transforms: createTransformsApi(context),
    pull: createPullApi(context),
    on: (name, listener) => signals.on(name, listener),
    migrate: () => store.migrate(),
    start: () => lifecycle.start(),
    drain: async (given) => lifecycle.drain(parse(drainOptions, given, 'invalid_option', 'drain()').maxSeconds * 1000),
    stop: async (given) => lifecycle.stop(graceMsOf(given), false),
    async close(given) {
      const graceMs = graceMsOf(given);
      stopObserving?.();
      context.link.readers?.close();
      await lifecycle.stop(graceMs, true);
    },
  };
}

import { type BatchObservableCallback, createNoopMeter, type MeterProvider, metrics } from '@opentelemetry/api';
import { z } from 'zod';
import type { AttemptResult } from '../model/attempt.js';
import { callback } from '../model/fields.js';
import type { Message } from '../model/job.js';
import type { Describes } from '../model/parse.js';
import type { Signals } from '../model/signals.js';

export const metricsOptions = z
  .strictObject({
    meterProvider: z
      .custom<MeterProvider>((provider) => Object(provider).getMeter, 'must be a MeterProvider')
      .optional(),
    tenantTier: callback<(tenant: string) => string>('(tenant) => plans.get(tenant)').optional(),
  })
  .prefault({});

export interface MetricsOptions {
  /** OpenTelemetry's. Default: the global one, as it is when the sender is created. */
  meterProvider?: MeterProvider | undefined;
  /** Sorts tenants into a few groups, such as plans. Tenants' own names would make too many series. */
  tenantTier?: ((tenant: string) => string) | undefined;
}

true satisfies Describes<MetricsOptions, typeof metricsOptions>;

/** What the sender measures beyond what its signals tell. */
export interface Metrics {
  attempted(tenant: string, message: Pick<Message, 'type' | 'isTest'>, result: AttemptResult): void;
  denied(tenant: string, reason: 'rate' | 'quota'): void;
  inFlight(change: 1 | -1): void;
  lookedUp(seconds: number, ok: boolean): void;
  unsealFailed(): void;
  /** Has the gauges read from the store at each collection. Returns the function that stops that. */
  observe(read: () => Promise<{ oldestDueSeconds: number | null; lastSeenAt: Date | null }>): () => void;
}

/** Each event type is a series of its own, and whoever may send can make up types. */
const MAX_EVENT_LABELS = 200;
const REQUEST_SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];
const AGE_SECONDS = [1, 60, 600, 3600, 21_600, 86_400, 259_200, 604_800];

/** Returns undefined if no meter provider is set up, so that metrics then cost nothing. */
export function createMetrics(
  options: z.output<typeof metricsOptions>,
  signals: Signals,
  catalog: Iterable<string>,
): Metrics | undefined {
  const meter = (options.meterProvider ?? metrics).getMeter('@hookseal/sender');
  if (meter === createNoopMeter()) return undefined;

  const counter = (name: string, description: string) => meter.createCounter(name, { description });
  const histogram = (name: string, description: string, explicitBucketBoundaries: number[]) =>
    meter.createHistogram(name, { description, advice: { explicitBucketBoundaries } });
  const attempts = counter('webhook_delivery_total', 'Attempts made');
  const duration = histogram('webhook_delivery_duration_seconds', 'How long attempts took', REQUEST_SECONDS);
  const denials = counter('webhook_guard_denied_total', 'Requests that a policy held back');
  const retries = counter('webhook_retry_scheduled_total', 'Retries scheduled');
  const deadAge = histogram('webhook_dead_letter_age_seconds', 'The age at which deliveries died', AGE_SECONDS);
  const dns = histogram('webhook_dns_resolution_seconds', 'How long DNS lookups took', REQUEST_SECONDS);
  const inFlight = meter.createUpDownCounter('webhook_inflight', { description: 'Requests in flight' });
  const unsealFailures = counter('webhook_secret_unprotect_failure_total', 'Secrets that would not decrypt');

  const gauge = (name: string, description: string) => meter.createObservableGauge(name, { description });
  const oldestDue = gauge('webhook_oldest_due_age_seconds', 'How long the oldest due delivery has waited');
  const lastSeen = gauge('webhook_dispatcher_last_seen_timestamp_seconds', 'When a delivering process was last seen');

  const labels = new Set(catalog);
  function labelOf(type: string): string {
    if (labels.size < MAX_EVENT_LABELS) labels.add(type);
    return labels.has(type) ? type : '(other)';
  }

  function tierOf(tenant: string): string {
    try {
      return options.tenantTier?.(tenant) ?? 'default';
    } catch (error) {
      signals.report(error);
      return 'default';
    }
  }

  signals.on('retryScheduled', ({ eventType, attemptCount }) => {
    retries.add(1, { event: labelOf(eventType), attempt: Math.min(attemptCount, 20) });
  });
  signals.on('deadLettered', ({ tenant, eventType, ageSeconds }) => {
    deadAge.record(Math.max(0, ageSeconds), { tier: tierOf(tenant), event: labelOf(eventType) });
  });

  return {
    attempted(tenant, { type, isTest }, { status, error, durationMs }) {
      const event = isTest ? '(test)' : labelOf(type);
      const [tier, result] = [tierOf(tenant), status ? `${Math.floor(status / 100)}xx` : error?.code];
      attempts.add(1, { tier, event, result });
      duration.record(durationMs / 1000, { event, result });
      if (error?.code === 'egress_refused') denials.add(1, { tier, reason: 'address' });
    },
    denied: (tenant, reason) => denials.add(1, { tier: tierOf(tenant), reason }),
    // This count has no tier label. A tenant that changed tiers during a request would leave both tiers' counts wrong
    // for good.
    inFlight: (change) => inFlight.add(change),
    lookedUp: (seconds, ok) => dns.record(seconds, { result: ok ? 'ok' : 'failed' }),
    unsealFailed: () => unsealFailures.add(1),
    observe(read) {
      const collect: BatchObservableCallback = async (result) => {
        // A failed read is observed as NaN, because the SDK would go on giving the last value of a gauge that is not
        // observed.
        const progress = await read().catch(() => {});
        result.observe(oldestDue, progress ? (progress.oldestDueSeconds ?? 0) : Number.NaN);
        result.observe(lastSeen, progress ? (progress.lastSeenAt?.getTime() ?? 0) / 1000 : Number.NaN);
      };
      meter.addBatchObservableCallback(collect, [oldestDue, lastSeen]);
      return () => meter.removeBatchObservableCallback(collect, [oldestDue, lastSeen]);
    },
  };
}

import { createNoopMeter, type MeterProvider, metrics } from '@opentelemetry/api';
import { z } from 'zod';
import type { AttemptResult } from '../model/attempt.js';
import { callback } from '../model/fields.js';
import type { Signals } from '../model/signals.js';

export const metricsOptions = z
  .strictObject({
    /** Default: the global one, as it is when the sender is created. */
    meterProvider: z
      .custom<MeterProvider>((provider) => Object(provider).getMeter, 'must be a MeterProvider')
      .optional(),
    /** Sorts tenants into a few groups, such as plans. Tenants' own names would make too many series. */
    tenantTier: callback<(tenant: string) => string>('(tenant) => plans.get(tenant)').optional(),
  })
  .prefault({});

/** What the sender measures beyond what its signals tell. */
export interface Metrics {
  attempted(tenant: string, eventType: string, result: AttemptResult): void;
  denied(tenant: string, reason: 'rate' | 'quota'): void;
  inFlight(change: 1 | -1): void;
  lookedUp(seconds: number, ok: boolean): void;
  unsealFailed(): void;
}

const REQUEST_SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];
const AGE_SECONDS = [1, 60, 600, 3600, 21_600, 86_400, 259_200, 604_800];

/** Nothing where no one collects metrics, so that they cost nothing. */
export function createMetrics(options: z.output<typeof metricsOptions>, signals: Signals): Metrics | undefined {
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

  function tierOf(tenant: string): string {
    try {
      return options.tenantTier?.(tenant) ?? 'default';
    } catch (error) {
      signals.report(error);
      return 'default';
    }
  }

  signals.on('retryScheduled', ({ eventType, attemptCount }) => {
    retries.add(1, { event: eventType, attempt: Math.min(attemptCount, 20) });
  });
  signals.on('deadLettered', ({ tenant, eventType, ageSeconds }) => {
    deadAge.record(Math.max(0, ageSeconds), { tier: tierOf(tenant), event: eventType });
  });

  return {
    attempted(tenant, event, { status, error, durationMs }) {
      const [tier, result] = [tierOf(tenant), status ? `${Math.floor(status / 100)}xx` : error?.code];
      attempts.add(1, { tier, event, result });
      duration.record(durationMs / 1000, { event, result });
      if (error?.code === 'egress_refused') denials.add(1, { tier, reason: 'address' });
    },
    denied: (tenant, reason) => denials.add(1, { tier: tierOf(tenant), reason }),
    // With no tier: a tenant that changed tiers mid-request would leave both counts wrong for good.
    inFlight: (change) => inFlight.add(change),
    lookedUp: (seconds, ok) => dns.record(seconds, { result: ok ? 'ok' : 'failed' }),
    unsealFailed: () => unsealFailures.add(1),
  };
}

import { checkOptionNames, requireOption } from '@hookseal/protocol';
import { type MeterProvider, metrics } from '@opentelemetry/api';
import type { ReceiverMetrics } from '../receiver/outcome.js';
import { createBacklogGauges } from './backlog-gauges.js';

/** The options of `createMetrics()`. */
export interface MetricsOptions {
  /** Default: the global one, as it is when `createMetrics()` is called. */
  meterProvider?: MeterProvider | undefined;
}

/**
 * OpenTelemetry metrics, for the `metrics` option of any number of receivers and workers.
 *
 * @example
 * const options = { secret, inbox, source: 'billing', mode: 'store', metrics: createMetrics() } as const;
 */
export function createMetrics(options: MetricsOptions = {}): ReceiverMetrics {
  checkOptionNames("createMetrics()'s argument", options, ['meterProvider']);
  const { meterProvider = metrics } = options;
  requireOption(typeof meterProvider?.getMeter === 'function', '`meterProvider` must be a MeterProvider.');
  const meter = meterProvider.getMeter('@hookseal/verifier');
  const received = meter.createCounter('webhook_received_total', { description: 'Outcomes of requests' });
  const runs = meter.createCounter('webhook_worker_run_total', {
    description: 'Outcomes of the runs of stored events',
  });
  const watch = createBacklogGauges(meter);

  // Every label is from the options. An event's type is its sender's to choose, and so may be the source that `resolve` gives.
  return {
    forReceiver({ inbox, source }, queue) {
      if (inbox && queue !== undefined) watch(queue, inbox);
      const name = source?.trim() ?? queue ?? '(none)';
      return (result) => received.add(1, { source: name, result });
    },
    forWorker(inbox, queue) {
      watch(queue, inbox);
      return (result) => runs.add(1, { queue, result });
    },
  };
}

import type { Sender } from '@hookseal/sender';
import { PrometheusExporter } from '@opentelemetry/exporter-prometheus';
import { MeterProvider } from '@opentelemetry/sdk-metrics';
import type { RequestHandler } from 'express';

/** Collects the sender's metrics for Prometheus. */
export function createMetrics(): {
  meterProvider: MeterProvider;
  handler: RequestHandler;
  watch(sender: Sender): void;
} {
  const exporter = new PrometheusExporter({
    preventServerStart: true,
    withoutScopeInfo: true,
    withoutTargetInfo: true,
  });
  const meterProvider = new MeterProvider({ readers: [exporter] });
  const handler: RequestHandler = (req, res) => exporter.getMetricsRequestHandler(req, res);

  /** Adds gauges of what is in the store, read at each scrape. Every process reports the same ones. */
  function watch(sender: Sender): void {
    const meter = meterProvider.getMeter('@hookseal/server');
    const deliveries = meter.createObservableGauge('webhook_deliveries', {
      description: 'Deliveries by status, up to 100,000',
    });
    const endpoints = meter.createObservableGauge('webhook_endpoints', { description: 'Endpoints by status' });
    meter.addBatchObservableCallback(
      async (observer) => {
        const stats = await sender.stats();
        for (const status of ['pending', 'dead'] as const) observer.observe(deliveries, stats[status], { status });
        for (const [status, count] of Object.entries(stats.endpoints)) observer.observe(endpoints, count, { status });
      },
      [deliveries, endpoints],
    );
  }

  return { meterProvider, handler, watch };
}

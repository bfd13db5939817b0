import { monitorEventLoopDelay } from 'node:perf_hooks';
import { orderOfSize } from '../payload.js';
import { type Figures, scaled } from '../suite.js';
import { type SinkOptions, startSink } from './start-sink.js';

const BATCH_EVENTS = 500;
const order = orderOfSize(1024);

export const RATE = 'deliveries/s';
export const COMMITS = 'commits/event';
export const LOOP_DELAY = 'ms event-loop delay, p99';
export const MEMORY = 'MB peak RSS';

/** An endpoint, and the one event type that goes to it. */
export interface Route {
  tenant: string;
  type: string;
  url: string;
}

export interface BenchEvent {
  tenant: string;
  type: string;
  data: object;
  orderingKey?: string;
}

/** Sets up one way of delivering events. */
export type Deliverer = (routes: Route[]) => Promise<{
  send(events: BenchEvent[]): Promise<void>;
  commits?(): Promise<number>;
  close(): Promise<void>;
}>;

export interface Workload extends SinkOptions {
  endpoints?: number;
  tenants?: number;
  /** Whether every event goes to every endpoint. Otherwise each has a type of its own. */
  fanOut?: boolean;
  /** In deliveries, as is `measured`. */
  warmUp?: number;
  measured?: number;
  /** What the nth event has other than 1 KB of data. */
  vary?(n: number): Partial<BenchEvent>;
}

/** Calls `work` on every item, `concurrency` at a time. */
export async function inParallel<Item>(items: Item[], concurrency: number, work: (item: Item) => Promise<unknown>) {
  const shared = items.values();
  await Promise.all(
    Array.from({ length: concurrency }, async () => {
      for (const item of shared) await work(item);
    }),
  );
}

export async function inBatches<Item>(items: Item[], work: (batch: Item[]) => Promise<unknown>, size = BATCH_EVENTS) {
  for (let at = 0; at < items.length; at += size) await work(items.slice(at, at + size));
}

export function routesTo(origin: string, { endpoints = 100, tenants = 20, fanOut }: Workload = {}): Route[] {
  return Array.from({ length: endpoints }, (_, n) => ({
    tenant: `tenant-${n % tenants}`,
    type: `order.kind${fanOut ? 0 : n}`,
    url: `${origin}/${n}`,
  }));
}

export function eventsFor(routes: Route[], count: number, vary?: Workload['vary']): BenchEvent[] {
  return Array.from({ length: count }, (_, n) => {
    const { tenant, type } = routes[n % routes.length] as Route;
    return { tenant, type, data: order, ...vary?.(n) };
  });
}

/** Times a deliverer from its first send to the last arrival at a sink in another process. */
export async function measureDelivery(setUp: Deliverer, workload: Workload = {}): Promise<Figures> {
  const { warmUp = 10_000, measured = 30_000, fanOut, vary, tls } = workload;
  const sink = await startSink({ tls });
  const routes = routesTo(sink.origin, workload);
  const deliverer = await setUp(routes);
  const copies = fanOut ? routes.length : 1;
  let peakBytes = 0;
  const sample = () => (peakBytes = Math.max(peakBytes, process.memoryUsage.rss()));
  const sampler = setInterval(sample, 100);

  async function run(deliveries: number): Promise<Figures> {
    const events = eventsFor(routes, Math.ceil(scaled(deliveries) / copies), vary);
    const before = await deliverer.commits?.();
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    const { perSecond } = await sink.receive(events.length * copies, () => deliverer.send(events));
    delay.disable();
    const commits = ((await deliverer.commits?.()) ?? 0) - (before ?? 0);
    if (before !== undefined && commits === 0) throw new Error('No commit was counted. See delivery/databases.ts.');
    return {
      [RATE]: perSecond,
      ...(commits > 0 && { [COMMITS]: commits / events.length }),
      [LOOP_DELAY]: delay.percentile(99) / 1e6,
      [MEMORY]: sample() / 1e6,
    };
  }

  try {
    await run(warmUp);
    return await run(measured);
  } finally {
    clearInterval(sampler);
    await deliverer.close();
    sink.close();
  }
}

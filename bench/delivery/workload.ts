import { fork } from 'node:child_process';
import { once } from 'node:events';
import { orderOfSize } from '../payload.js';

const ENDPOINTS = 100;
const TENANTS = 20;
const EVENT_BYTES = 1024;
const WARM_UP_EVENTS = 3000;
const MEASURED_EVENTS = 15_000;
const TIMEOUT_MS = 90_000;

/** An endpoint, and the one event type that goes to it alone. */
export interface Route {
  tenant: string;
  type: string;
  url: string;
}

export interface BenchEvent {
  tenant: string;
  type: string;
  data: object;
}

/** Sets up one way of delivering events. */
export type Deliverer = (routes: Route[]) => Promise<{
  send(events: BenchEvent[]): Promise<void>;
  close(): Promise<void>;
}>;

/** Calls `work` on every item, `concurrency` at a time. */
export async function inParallel<Item>(items: Item[], concurrency: number, work: (item: Item) => Promise<unknown>) {
  const shared = items.values();
  await Promise.all(
    Array.from({ length: concurrency }, async () => {
      for (const item of shared) await work(item);
    }),
  );
}

/** Times a deliverer from its first send to the last arrival at a sink in another process. */
export async function deliveriesPerSecond(setUp: Deliverer): Promise<number> {
  const sink = fork(new URL('./sink.ts', import.meta.url));
  const stalled = new AbortController();
  const { signal } = stalled;
  sink.on('exit', () => stalled.abort(new Error('The sink exited.')));
  setTimeout(() => stalled.abort(new Error('Not every event arrived in time.')), TIMEOUT_MS).unref();
  const fromSink = async () => (await once(sink, 'message', { signal }))[0];
  const port = await fromSink();
  const routes = Array.from({ length: ENDPOINTS }, (_, n) => ({
    tenant: `tenant-${n % TENANTS}`,
    type: `order.kind${n}`,
    url: `http://127.0.0.1:${port}/${n}`,
  }));
  const data = orderOfSize(EVENT_BYTES);
  const oneEach = routes.map(({ tenant, type }) => ({ tenant, type, data }));
  const deliverer = await setUp(routes);

  async function run(count: number): Promise<number> {
    const events = Array.from({ length: count / ENDPOINTS }, () => oneEach).flat();
    sink.send(count);
    await fromSink();
    // hrtime is the machine's monotonic clock, so the two processes' readings compare.
    const start = process.hrtime.bigint();
    const [lastArrival] = await Promise.all([fromSink(), deliverer.send(events)]);
    return (count * 1e9) / Number(BigInt(lastArrival) - start);
  }

  try {
    await run(WARM_UP_EVENTS);
    return await run(MEASURED_EVENTS);
  } finally {
    await deliverer.close();
    sink.kill();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { type Engine, engines } from '../delivery/databases.js';
import { bySend, hookseal } from '../delivery/hookseal.js';
import { clockMs, startSink } from '../delivery/start-sink.js';
import { eventsFor, routesTo } from '../delivery/workload.js';
import { sharePostgres } from '../fixtures.js';
import { type Comparison, percentile, scaled } from '../suite.js';

const BURST_EVENTS = 3000;
const PACED_WARM_UP_EVENTS = 1000;
const MEASURED_EVENTS = 2000;
const P99 = 'ms, p99';

async function latency(engine: Engine) {
  const sink = await startSink({ timeEach: true });
  const routes = routesTo(sink.origin);
  const { sender, send, close } = await hookseal(engine, bySend)(routes);

  async function onePerMillisecond(count: number): Promise<number[]> {
    const dueById = new Map<string, number>();
    const { times } = await sink.receive(count, async () => {
      const sends: Promise<unknown>[] = [];
      const events = eventsFor(routes, count);
      const startMs = clockMs();
      for (const [n, event] of events.entries()) {
        // Timed from when it was due: a stall that delays the call counts against the sender.
        const dueMs = startMs + n;
        while (clockMs() < dueMs) await sleep(1);
        sends.push(sender.send(event).then(({ id }) => dueById.set(id, dueMs)));
      }
      await Promise.all(sends);
    });
    return times.map(([id, atMs]) => atMs - (dueById.get(id) as number));
  }

  try {
    await sink.receive(scaled(BURST_EVENTS), () => send(eventsFor(routes, scaled(BURST_EVENTS))));
    await onePerMillisecond(scaled(PACED_WARM_UP_EVENTS));
    const latencies = await onePerMillisecond(scaled(MEASURED_EVENTS));
    return { [P99]: percentile(latencies, 0.99), 'ms, p50': percentile(latencies, 0.5) };
  } finally {
    await close();
    sink.close();
  }
}

export const comparisons: Comparison[] = [
  {
    title: 'From send() to arrival at 1,000 events/s',
    unit: P99,
    targets: [{ of: /^hookseal/, figure: P99, under: 25 }],
    prepare: sharePostgres,
    contenders: Object.fromEntries(engines.map(([name, engine]) => [`hookseal ${name}`, () => latency(engine)])),
  },
];

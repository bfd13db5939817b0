import { setTimeout as sleep } from 'node:timers/promises';
import type { Stream } from './feed.js';
import type { Run } from './member.js';
import type { System } from './system.js';

/** In a shorter run, the middle third begins before the retentions have filled. */
export const LEVEL_MIN_EVENTS = 100_000;
/** Steady growth from nothing makes the last third 1.67 times the middle by its median, and twice by its floor. */
const MAX_GROWTH = 1.3;
const MB = 2 ** 20;
const TABLES = `
  select relname as name, oid::regclass::text as path, pg_total_relation_size(oid)::float8 as bytes
  from pg_class where relkind = 'r' and relname like 'hookseal%' order by 1`;

interface Gauge {
  /** 0.5 compares medians. 0 compares floors, for what pruning turns into a sawtooth. */
  quantile: number;
  /** Growth that is noise, in the gauge's unit. */
  slack: number;
  samples: { progress: number; value: number }[];
}

export type Gauges = Map<string, Gauge>;

/** Until `done()`: prunes, follows the backlog, and samples the spared processes and every table. */
export async function watch(system: System, stream: Stream, run: Run, done: () => boolean): Promise<Gauges> {
  const gauges: Gauges = new Map();
  function record(name: string, value: number, quantile: number, slack: number): void {
    const gauge = gauges.get(name) ?? { quantile, slack, samples: [] };
    gauge.samples.push({ progress: stream.accepted.size / stream.events, value });
    gauges.set(name, gauge);
  }

  async function sampleDatabase(): Promise<void> {
    const { pending, dead } = await system.admin.stats();
    stream.backlog = pending;
    if (dead > 0) run.see('dead letter');
    const { rows: tables } = await system.pool.query<{ name: string; path: string; bytes: number }>(TABLES);
    for (const { name, path } of tables) {
      const { rows } = await system.pool.query(`select count(*)::int from ${path}`);
      record(`${name} rows`, rows[0].count, 0, 1000);
    }
    record('all tables MB', tables.reduce((sum, { bytes }) => sum + bytes, 0) / MB, 0.5, 2);
  }

  for (; !done(); await sleep(2000)) {
    // A started sender prunes every five minutes, which is longer than the run.
    await system.sender.survivor.call('prune');
    for (const role of ['sender', 'receiver'] as const) {
      const { heapBytes, residentBytes, descriptors } = await system[role].survivor.usage();
      record(`${role} heap MB`, heapBytes / MB, 0.5, 0);
      record(`${role} resident MB`, residentBytes / MB, 0.5, 0);
      record(`${role} sockets and files`, descriptors, 0.5, 60);
    }
    await sampleDatabase().catch(() => run.see('sample missed'));
  }
  return gauges;
}

/** Compares each gauge's middle third with its last. A third without samples is not level. */
export function levels(gauges: Gauges) {
  return Array.from(gauges, ([name, { quantile, slack, samples }]) => {
    const [middle = Number.NaN, last = Number.NaN] = [1, 2].map((third) => {
      const values = samples.filter(({ progress }) => Math.floor(progress * 3) === third).map(({ value }) => value);
      return values.sort((a, b) => a - b)[Math.floor(values.length * quantile)];
    });
    return { name, middle, last, level: last <= middle * MAX_GROWTH + slack };
  });
}

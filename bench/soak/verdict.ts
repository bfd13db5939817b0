import { FAULTS } from './faults.js';
import type { Stream } from './feed.js';
import { type Gauges, LEVEL_MIN_EVENTS, levels } from './gauges.js';
import type { System } from './system.js';
import { ENDPOINTS } from './workload.js';

export interface Check {
  /** Undefined where the run is too short to tell. */
  ok: boolean | undefined;
  text: string;
}

type Seen = Map<string, number>;
type Effect = { n: number; line: string | null; webhook_id: string; key_id: string; at: Date };

const none = (what: string, cases: unknown[]): Check => ({
  ok: cases.length === 0,
  text: `${what}: ${cases.length}${cases.length > 0 ? `, such as ${cases.slice(0, 5).join(', ')}` : ''}`,
});

function checkEffects(effects: Effect[], { accepted, events }: Stream): Check[] {
  const applied = new Map<number, Date>();
  const latest = new Map<string, number>();
  const [repeated, disordered, foreign]: [string[], number[], number[]] = [[], [], []];
  for (const { n, line, webhook_id, at } of effects) {
    const first = applied.get(n);
    // A gap beyond the inbox's retention points to a slow machine, and a shorter one to the inbox.
    if (first) repeated.push(`${n} after ${Math.round((at.getTime() - first.getTime()) / 1000)} s`);
    applied.set(n, at);
    if (accepted.get(n) !== webhook_id) foreign.push(n);
    if (line === null) continue;
    if (n < (latest.get(line) ?? 0)) disordered.push(n);
    latest.set(line, n);
  }
  const lost = [...accepted.keys()].filter((n) => !applied.has(n));
  return [
    { ok: accepted.size === events, text: `accepted: ${accepted.size}, with ${effects.length} effects` },
    none('lost', lost),
    none('took effect twice', repeated),
    none('took effect under another id', foreign),
    none(`out of order, on ${latest.size} lines`, disordered),
  ];
}

function checkFaults(seen: Seen): Check[] {
  return Object.entries(FAULTS).map(([name, { evidence }]) => ({
    ok: [name, ...evidence].every((what) => seen.has(what)),
    text: `${name} ×${seen.get(name) ?? 0} (${evidence.map((what) => `${what}: ${seen.get(what) ?? 0}`).join(', ')})`,
  }));
}

/** Everything that the run asserts. */
export async function judge({ pool, admin }: System, stream: Stream, gauges: Gauges, seen: Seen): Promise<Check[]> {
  const { rows: effects } = await pool.query<Effect>('select * from effects order by place');
  const { pending, inFlight, dead } = await admin.stats();
  const rotated = new Set(effects.map(({ key_id }) => key_id)).size - ENDPOINTS;
  if (rotated > 0) seen.set('rotated key used', rotated);
  const unexpected = [...seen.keys()].filter((what) => /^(unexpected|dead letter|attempt 4)/.test(what));
  const longEnough = stream.events >= LEVEL_MIN_EVENTS;
  return [
    ...checkEffects(effects, stream),
    { ok: pending + inFlight + dead === 0, text: `pending: ${pending}, in flight: ${inFlight}, dead: ${dead}` },
    none('dead letters, 4xx answers or unknown errors on the way', unexpected),
    ...checkFaults(seen),
    { ok: gauges.has('hookseal_inbox rows'), text: 'middle third → last third:' },
    ...levels(gauges).map(({ name, middle, last, level }) => ({
      ok: longEnough ? level : undefined,
      text: `  ${name}: ${Math.round(middle)} → ${Math.round(last)}`,
    })),
  ];
}

import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import type { Stream } from './feed.js';
import type { Run } from './member.js';
import type { System } from './system.js';
import { HANG_MS } from './workload.js';

const EVENTS_PER_ROUND = 17_000;
const OUTAGE_MS = 1000;

interface Fault {
  inject(system: System, stream: Stream, run: Run): Promise<unknown>;
  /** What the processes must have seen, for the fault to count as having happened. */
  evidence: string[];
}

async function restart(server: System['redis'], signal: NodeJS.Signals, run: Run): Promise<void> {
  await server.stop(signal);
  await sleep(OUTAGE_MS, undefined, { signal: run.signal });
  await server.start();
}

async function rotateKeys({ admin, endpoints, keys, receivers }: System): Promise<void> {
  for (const [index, { path, ...owner }] of endpoints.entries()) {
    const { id, secret } = await admin.keys.prepare(owner);
    keys[path] = [{ id, secret }, ...(keys[path] ?? []).slice(0, 1)];
    await Promise.all(receivers.map((receiver) => receiver.call('setKeys', () => keys)));
    await admin.keys.activate({ ...owner, id, overlapSeconds: index % 2 });
  }
}

export const FAULTS: Record<string, Fault> = {
  'sender kill': { inject: ({ sender }) => sender.victim.kill(), evidence: ['sender killed'] },
  'ambiguous send': {
    inject: ({ sender }, stream) =>
      sender.victim.kill(() => {
        stream.doomed = true;
      }),
    evidence: ['repeated send'],
  },
  'receiver kill': { inject: ({ receiver }) => receiver.victim.kill(), evidence: ['receiver killed'] },
  'PostgreSQL crash': {
    inject: ({ postgres }, _, run) => restart(postgres, 'SIGQUIT', run),
    evidence: ['store_unavailable'],
  },
  'Redis kill': { inject: ({ redis }, _, run) => restart(redis, 'SIGKILL', run), evidence: ['limiter_unavailable'] },
  'connection reset': {
    inject: ({ receivers }) => Promise.all(receivers.map((receiver) => receiver.call('reset', () => 10))),
    evidence: ['lost answer', 'outcome duplicate'],
  },
  'handler hang': {
    inject: ({ receivers }) => Promise.all(receivers.map((receiver) => receiver.call('hang', () => 2))),
    evidence: ['stalled handler', 'attempt timeout'],
  },
  'receiver freeze': {
    async inject({ receiver }) {
      receiver.victim.signal('SIGSTOP');
      await sleep(HANG_MS);
      receiver.victim.signal('SIGCONT');
    },
    evidence: ['attempt timeout'],
  },
  'key rotation': { inject: rotateKeys, evidence: ['rotated key used'] },
};

/** Each round holds every fault once, in an order that the seed decides. They follow progress, not time. */
export async function injectFaults(system: System, stream: Stream, run: Run, seed: number): Promise<void> {
  const all = Object.entries(FAULTS);
  const round = fc.shuffledSubarray(all, { minLength: all.length });
  const plan = fc.sample(round, { seed, numRuns: Math.ceil(stream.events / EVENTS_PER_ROUND) }).flat();
  const dueAt = (step: number) => (stream.events * (step + 1)) / (plan.length + 2);
  for (const [step, [name, { inject }]] of plan.entries()) {
    // A fault needs traffic to meet, so the stream may not run far ahead of the plan.
    stream.allowed = dueAt(step + 2);
    while (stream.accepted.size < dueAt(step)) await sleep(20);
    run.signal.throwIfAborted();
    await inject(system, stream, run);
    run.see(name);
  }
}

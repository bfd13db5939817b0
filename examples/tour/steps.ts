import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Delivery } from '@hookseal/sender';
import type { Scene, Stage } from './stage.js';

const STEP_TIMEOUT_MS = 20_000;
const POLL_MS = 25;

/** A fault, and what the receiver must be seen to do about it. */
interface Step extends Scene {
  name: string;
  story: string;
}

export const steps: Step[] = [
  {
    name: 'verified',
    story: 'a signed event arrives and is handled',
    fault: 'none',
    answers: [200],
    handledOn: [1],
  },
  {
    name: 'retried',
    story: 'the handler fails, so the sender tries again',
    fault: 'handler-fails',
    answers: [500, 200],
    handledOn: [2],
  },
  {
    name: 'duplicate',
    story: 'the answer is lost; the inbox absorbs the second copy',
    fault: 'answer-lost',
    answers: [200, 200],
    handledOn: [1],
  },
  {
    name: 'tampered',
    story: 'a body altered on the way is refused; the retry is intact',
    fault: 'body-altered',
    answers: [401, 200],
    handledOn: [2],
  },
];

/** Sends one event through the step's fault and gives the line to print. Throws unless the step happened. */
export async function runStep(stage: Stage, { name, story, ...expected }: Step, signal: AbortSignal): Promise<string> {
  const seen = await stage.play(expected.fault, async () => {
    const { id } = await stage.api<{ id: string }>('/events', { type: 'order.paid', data: { amount: 4200 } });
    const deadline = Date.now() + STEP_TIMEOUT_MS;
    let status: Delivery['status'] | undefined;
    do {
      await sleep(POLL_MS, undefined, { signal });
      status = (await stage.api<{ items: Delivery[] }>(`/deliveries?eventId=${id}`)).items[0]?.status;
    } while (status === 'pending' && Date.now() < deadline);
    if (status !== 'succeeded') throw new Error(`Step "${name}" failed: its delivery is ${status ?? 'missing'}.`);
  });
  if (!isDeepStrictEqual(seen, expected)) {
    throw new Error(`Step "${name}" failed: expected ${JSON.stringify(expected)}, saw ${JSON.stringify(seen)}.`);
  }
  const evidence = `receiver answered ${seen.answers.join(', then ')}; handled once, on attempt ${seen.handledOn}`;
  return `✓ ${name.padEnd(10)} ${story}\n${' '.repeat(13)}${evidence}`;
}

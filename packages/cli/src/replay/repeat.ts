import type { Scheme } from '@hookseal/protocol';
import { createReceiver, type Inbox } from '@hookseal/verifier';
import { memoryInbox } from '@hookseal/verifier/testing';
import type { HeaderPair } from '../input/head.js';
import { unverified } from '../listen/unverified.js';

export interface Delivery {
  /** The id, where a header holds it. */
  id: string | undefined;
  headers: HeaderPair[];
  body: Buffer;
}

/**
 * Whether an inbox that has completed `first` would skip `second`, or any of its items. It finds out by running both
 * through a real receiver.
 */
export async function isRepeat(scheme: Scheme, first: Delivery, second: Delivery): Promise<boolean> {
  const inbox = memoryInbox();
  await runsOf(scheme, first, inbox);
  return (await runsOf(scheme, second, inbox)) < (await runsOf(scheme, second, memoryInbox()));
}

async function runsOf(scheme: Scheme, { id, headers, body }: Delivery, inbox: Inbox): Promise<number> {
  let runs = 0;
  const count = () => void runs++;
  const receiver = createReceiver({
    scheme: unverified(scheme, () => ({ id })),
    inbox,
    source: 'replay',
    onProblem: () => {},
  });
  await receiver.receive(
    { request: undefined, headers, readBody: () => body },
    scheme.itemsOf ? { '*': count } : count,
  );
  return runs;
}

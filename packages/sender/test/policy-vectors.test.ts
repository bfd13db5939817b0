import { schemes } from '@hookseal/protocol';
import { checkAddress } from '@hookseal/sender';
import { createVerifier } from '@hookseal/verifier';
import { expect, test } from 'vitest';
import { casesOf } from '../../../test-support/vectors.js';
import { nextStep } from '../src/policy/outcome.js';
import { confinedEgress } from './egress/harness.js';
import { scenario, tenant } from './support/harness.js';
import { sqlite } from './support/stores.js';

test.for(casesOf('retry'))('$name', ({ response, attempt, policy, nowMs, jitter, result: { dueMs, ...result } }) => {
  const answer = { status: response?.status, retryAfter: new Map(response?.headers).get('retry-after') };
  const { dueAt, ...step } = nextStep(answer, attempt, policy, nowMs, jitter);
  expect(step).toEqual(result);
  if (dueMs) expect(Math.abs(dueAt - dueMs)).toBeLessThanOrEqual(1);
});

function verdictOn({ address, url }) {
  if (address) return { allowed: checkAddress(address).allowed };
  try {
    // check() is the policy alone: it resolves and dials nothing.
    confinedEgress({}).egress.check({ url });
    return { allowed: true };
  } catch (error) {
    return { allowed: false, rule: error.rule };
  }
}

test.for(casesOf('egress'))('$name', (vector) => {
  expect(verdictOn(vector)).toEqual(vector.result);
});

test.for(casesOf('rotation'))('$name', async ({ scheme, secrets, steps: [created, ...steps] }) => {
  let { nowMs } = created;
  const now = () => nowMs;
  const { sender, sink, endpoint, key, send, until } = await scenario(sqlite, {
    now,
    endpoint: { scheme, secret: secrets[created.key] },
  });
  const owner = { tenant, endpointId: endpoint.id };
  const ids = { [created.key]: key.id };
  const actions = {
    async prepare({ key }) {
      ids[key] = (await sender.keys.prepare({ ...owner, secret: secrets[key] })).id;
    },
    async activate({ key, overlapSeconds }) {
      await sender.keys.activate({ ...owner, id: ids[key], overlapSeconds });
    },
    async retire({ key }) {
      await sender.keys.retire({ ...owner, id: ids[key] });
    },
    async deliver() {
      await until(await send(), { status: 'succeeded' });
      const verify = (secret) => createVerifier({ scheme: schemes[scheme], secret, now }).verify(sink.requests.at(-1));
      const outcomes = await Promise.allSettled(Object.values(secrets).map(verify));
      return { signedBy: Object.keys(secrets).filter((_, index) => outcomes[index].status === 'fulfilled') };
    },
  };
  for (const step of steps) {
    nowMs = step.nowMs;
    const actual = await actions[step.action](step).catch((error) => ({ code: error.code ?? error }));
    expect(actual, JSON.stringify(step)).toEqual(step.result);
  }
});

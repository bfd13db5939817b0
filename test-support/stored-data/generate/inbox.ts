import assert from 'node:assert/strict';
import { createReceiver, createWorker } from '@hookseal/verifier';
import { signRequest } from '@hookseal/verifier/testing';

/** Leaves one event in each state. Its id is `msg_` and the state. */
export async function fillInbox(inbox, secret) {
  const options = { secret, inbox, source: 'billing', mode: 'store', onProblem() {} } as const;
  const receiver = createReceiver(options);

  async function store(state) {
    const text = `{ "type": "invoice.paid", "data": { "note": "${state} ✓" } }\n`;
    const request = await signRequest({ secret, id: `msg_${state}`, body: text, headers: { 'x-region': 'eu' } });
    const { status } = await receiver.receive({ request, headers: request.headers, readBody: () => Buffer.from(text) });
    assert.equal(status, 200);
  }

  async function run(state, retryDelaysSeconds) {
    await store(state);
    const counts = await createWorker({ ...options, retryDelaysSeconds }).drain(() => {
      if (state !== 'completed') throw new Error('The ledger is closed.');
    });
    assert.equal(counts[state], 1);
  }

  await run('completed', []);
  await run('dead', []);
  await run('retrying', [600]);
  await store('due');
}

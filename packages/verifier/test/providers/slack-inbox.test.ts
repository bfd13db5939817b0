import { createReceiver } from '@hookseal/verifier';
import { slack } from '@hookseal/verifier/schemes';
import { signRequest } from '@hookseal/verifier/testing';
import { expect, test } from 'vitest';
import { recording, secret, withInbox } from '../receiver/receiving.js';

test('a Slack request with no id runs once, and the same bytes at another time are another event', async () => {
  const { hooks, reasons } = recording();
  const receiver = createReceiver({ scheme: slack, secret, ...withInbox(), ...hooks });
  const form = { payload: '{"type":"view_closed"}' };
  const now = Date.now();
  for (const at of [now, now, now - 5000]) {
    const { headers, body } = await signRequest({ scheme: slack, secret, form, timestamp: new Date(at) });
    await receiver.receive({ headers, readBody: () => Buffer.from(body) }, () => {});
  }
  expect(reasons()).toEqual(['handled', 'duplicate', 'handled']);
});

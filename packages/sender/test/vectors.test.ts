import { createSigner } from '@hookseal/protocol';
import { expect, onTestFinished, test } from 'vitest';
import { signingVectors } from '../../../test-support/vectors.js';
import { attempt } from '../src/dispatch/attempt.js';
import { createEgress } from '../src/egress/egress.js';
import { tuning } from '../src/model/options.js';
import { startSink } from './support/harness.js';

test.for(signingVectors())('an attempt puts $name on the wire', async (vector) => {
  const sink = await startSink();
  const egress = createEgress({ allowLoopback: true });
  onTestFinished(() => egress.close());
  const signer = createSigner({ scheme: vector.scheme, keys: vector.keys });
  await attempt(
    { egress, settings: tuning.parse({ now: () => vector.nowMs }) },
    { message: vector, tries: 0, target: { signer, route: egress.route({ url: sink.url }) } },
  );
  expect(sink.requests[0].headers).toMatchObject(vector.headers);
  expect(sink.requests[0].body.equals(vector.body)).toBe(true);
});

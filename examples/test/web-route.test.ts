import { signRequest } from '@hookseal/verifier/testing';
import { expect, test } from 'vitest';
import { otherSecret, secret } from '../../packages/verifier/test/receiver/receiving.js';
import { startExample, tsx } from './running.js';

test('the Web route runs its handler only for a signed, well-formed order', async () => {
  const route = await startExample(tsx('examples/web-route/main.ts'), { WEBHOOK_SECRET: secret });
  const deliver = async (type, id, signedWith = secret) =>
    (await fetch(route.url, await signRequest({ secret: signedWith, body: { type, data: { id } } }))).status;

  expect(await deliver('order.paid', 1, otherSecret)).toBe(401);
  expect(await deliver('order.paid', 'two')).toBe(400);
  expect(await deliver('order.shipped', 3)).toBe(200);
  expect(await deliver('order.paid', 4)).toBe(200);
  await expect.poll(() => route.output.match(/^Order .*/gm)).toEqual(['Order 4 is paid']);
});

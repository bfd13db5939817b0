import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { MASTER_KEY, startSink } from '../../packages/sender/test/support/harness.js';
import { tempDir } from '../../test-support/temp-dir.js';
import { startExample, tsx } from './running.js';

async function startShop(env) {
  const DATABASE_PATH = join(tempDir(), 'shop.db');
  const shop = await startExample(tsx('examples/outbox.ts'), { MASTER_KEY, DATABASE_PATH, ...env });
  const headers = { 'content-type': 'application/json' };
  const post = (path, body) => fetch(shop.url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  return { shop, post, sink: await startSink() };
}

test('the shop sends a webhook for each order that commits, and none for a rollback', async () => {
  const { shop, post, sink } = await startShop({ NODE_ENV: 'development' });
  const { secret } = await (await post('/endpoints', { url: sink.url })).json();

  const statuses = [];
  for (const quantity of [7, 4, -1, 3]) statuses.push((await post('/orders', { quantity })).status);
  expect(statuses).toEqual([201, 409, 422, 201]);

  // They share an ordering key, so one that outlived its rollback would arrive second.
  await expect.poll(() => sink.requests.length).toBeGreaterThanOrEqual(2);
  shop.child.kill('SIGTERM');
  expect(await shop.exited, shop.output).toEqual([0, null]);
  expect(sink.requests.map(({ body, headers }) => new Webhook(secret).verify(body, headers).data)).toEqual([
    { id: 1, quantity: 7 },
    { id: 2, quantity: 3 },
  ]);
});

test('outside development, the shop refuses an endpoint on loopback', async () => {
  const { post, sink } = await startShop();
  expect((await post('/endpoints', { url: sink.url })).status).toBe(422);
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { post } from '../../packages/middleware/test/serving.js';
import { otherSecret, secret } from '../../packages/verifier/test/receiver/receiving.js';
import { createApp } from '../nestjs/app.js';
import { OrdersService } from '../nestjs/orders.service.js';
import { startExample, tsx } from './running.js';

test("a NestJS app verifies the exact bytes of a body far past Nest's default limit", async () => {
  vi.stubEnv('WEBHOOK_SECRET', secret);
  const app = await createApp();
  onTestFinished(() => app.close().finally(vi.unstubAllEnvs));
  await app.listen(0, '127.0.0.1');
  const url = `${await app.getUrl()}/webhooks`;
  const order = { type: 'order.paid', note: '😀'.repeat(500_000) };
  const body = `${JSON.stringify(order, null, 1)}\r\n`;

  expect((await post(url, { body, key: otherSecret })).status).toBe(401);
  expect((await post(url, { body })).status).toBe(200);
  expect((await post(url, { body, headers: { 'content-type': undefined } })).status).toBe(200);
  expect(app.get(OrdersService).paid).toEqual([order, order]);
});

test('the NestJS app runs as a program', async () => {
  const env = { WEBHOOK_SECRET: secret, TSX_TSCONFIG_PATH: 'examples/nestjs/tsconfig.json' };
  const { url } = await startExample(tsx('examples/nestjs/main.ts'), env);
  expect((await post(url, { body: '{"type":"order.paid"}' })).status).toBe(200);
});

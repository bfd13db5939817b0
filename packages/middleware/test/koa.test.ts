import { verifyWebhook } from '@hookseal/middleware/koa';
import { bodyParser } from '@koa/bodyparser';
import Koa from 'koa';
import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { recording, secret, withInbox } from '../../verifier/test/receiver/receiving.js';
import { post } from './serving.js';

async function serve(...middleware) {
  return (await listen(middleware.reduce((app, each) => app.use(each), new Koa()).callback())).url;
}

test.each([
  ['before', () => [bodyParser(), verifyWebhook({ secret })]],
  ['after', () => [verifyWebhook({ secret }), bodyParser()]],
])('the exact bytes are verified with the body parser %s', async (_, middleware) => {
  const url = await serve(...middleware(), (ctx) => {
    ctx.body = ctx.state.webhook.body;
  });
  expect(await (await post(url, { body: '{ "a": "😀" }\r\n' })).text()).toBe('{ "a": "😀" }\r\n');
});

test("a route's error reaches the app's own handling, and a route that sets no status completes nothing", async () => {
  const { hooks, reasons } = recording();
  const url = await serve(verifyWebhook({ secret, ...hooks, ...withInbox() }), (ctx) => {
    if (ctx.query.fail) ctx.throw(422, 'No such order');
  });
  const failed = await post(`${url}?fail=1`);
  expect([failed.status, await failed.text(), (await post(url)).status]).toEqual([422, 'No such order', 404]);
  expect(reasons()).toEqual(['handler_failed', 'handler_declined']);
});

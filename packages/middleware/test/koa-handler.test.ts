import { verifyWebhook } from '@hookseal/middleware/koa';
import Koa from 'koa';
import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { recording, secret, withInbox } from '../../verifier/test/receiver/receiving.js';
import { post } from './serving.js';

const setsStatus = (ctx) => {
  ctx.status = 503;
};
const endsResponse = (ctx) => ctx.res.writeHead(503).end();

test.each([
  ['sets ctx.status, with an inbox', setsStatus, withInbox],
  ['sets ctx.status, with no inbox', setsStatus, () => ({})],
  ['ends the response, with an inbox', endsResponse, withInbox],
])('the retry runs after a failing handler %s', async (_, fail, options) => {
  let runs = 0;
  const route = verifyWebhook({ secret, ...recording().hooks, ...options() }, (_webhook, { request }) => {
    if (++runs === 1) fail(request);
  });
  const { url } = await listen(new Koa().use(route).callback());
  expect([(await post(url)).status, (await post(url)).status, runs]).toEqual([503, 200, 2]);
});

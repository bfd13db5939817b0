import { verifyWebhook } from '@hookseal/middleware/koa';
import Koa from 'koa';
import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { recording, secret, withInbox } from '../../verifier/test/receiver/receiving.js';
import { post } from './serving.js';

const setsStatus = (ctx) => {
  ctx.status = 503;
};
const setsNotFound = (ctx) => {
  ctx.status = 404;
};
const endsResponse = (ctx) => ctx.res.writeHead(503).end();

test.each([
  ['sets ctx.status, with an inbox', setsStatus, withInbox, 503],
  ['sets ctx.status, with no inbox', setsStatus, () => ({}), 503],
  ['ends the response, with an inbox', endsResponse, withInbox, 503],
  ["sets Koa's own default, 404", setsNotFound, withInbox, 404],
])('the retry runs after a failing handler %s', async (_, fail, options, status) => {
  let runs = 0;
  const route = verifyWebhook({ secret, ...recording().hooks, ...options() }, (_webhook, { request }) => {
    if (++runs === 1) fail(request);
  });
  const { url } = await listen(new Koa().use(route).callback());
  expect([(await post(url)).status, (await post(url)).status, runs]).toEqual([status, 200, 2]);
});

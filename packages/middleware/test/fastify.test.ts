import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { verifyWebhook } from '@hookseal/middleware/fastify';
import Fastify from 'fastify';
import { expect, test, vi } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { gate, otherSecret, recording, secret, signed, withInbox } from '../../verifier/test/receiver/receiving.js';
import { post } from './serving.js';

async function inject(app, url, { type = 'application/json', ...event } = {}) {
  const { headers, body } = await signed(event);
  return app.inject({ method: 'POST', url, body, headers: { ...headers, 'content-type': type } });
}

test("Fastify's limit and parsers leave the webhook route alone, and still serve the others", async () => {
  const parser = vi.fn((_request, text, done) => done(null, { text }));
  const app = Fastify({ bodyLimit: 50 })
    .addContentTypeParser('text/csv', { parseAs: 'string' }, parser)
    .post('/hooks', verifyWebhook({ secret }), async ({ webhook }) => ({ bytes: webhook.body.length }))
    .post('/other', async ({ body }) => body);
  const large = JSON.stringify('x'.repeat(98));

  expect((await inject(app, '/hooks', { body: large })).json()).toEqual({ bytes: 100 });
  expect((await inject(app, '/hooks', { body: 'a,b', type: 'text/csv' })).json()).toEqual({ bytes: 3 });
  expect(parser).not.toHaveBeenCalled();

  expect((await inject(app, '/other')).json()).toEqual({ type: 'order.paid' });
  expect((await inject(app, '/other', { body: 'a,b', type: 'text/csv' })).json()).toEqual({ text: 'a,b' });
  expect((await inject(app, '/other', { body: large })).statusCode).toBe(413);
  expect((await inject(app, '/other', { type: 'image/png' })).statusCode).toBe(415);
});

test("the app's hooks run before a wrapped handler, which sees the headers that they set", async () => {
  const app = Fastify()
    .addHook('onRequest', async (request) => {
      request.headers = { region: 'north' };
    })
    .addHook('preParsing', async (_request, _reply, stream) => stream.pipe(new PassThrough()))
    .addHook('preHandler', async (request) => {
      request.tenant = 'a';
    });
  const handler = (_, { request: { tenant, headers } }) => ({
    status: 200,
    body: [tenant, headers.region, headers['content-type']],
  });
  app.post('/hooks', verifyWebhook({ secret }, handler));
  expect((await inject(app, '/hooks')).json()).toEqual(['a', 'north', 'application/json']);
});

test.each([
  ['preParsing', 500],
  ['preValidation', 401],
])('a route whose own %s replaces ours never runs unverified', async (hook, status) => {
  const route = vi.fn(async () => 'ran');
  const options = { ...verifyWebhook({ secret, onProblem() {} }), [hook]: async () => {} };
  const answer = await inject(Fastify().post('/hooks', options, route), '/hooks', { key: otherSecret });
  expect(answer.statusCode).toBe(status);
  expect(route).not.toHaveBeenCalled();
});

test.each([
  ['a value', 'handled', () => 'done'],
  ['nothing', 'handled', () => {}],
  ['nothing, having set a failing status,', 'handler_declined', (reply) => void reply.code(503)],
  ['its reply, and fails later,', 'handler_declined', (reply) => setTimeout(() => reply.code(503).send(), 20) && reply],
  ['a rejection', 'handler_declined', () => Promise.reject(new Error('boom'))],
])('a route that returns %s after the client hung up is settled as %s', async (_, reason, finish) => {
  const { hooks, reasons } = recording();
  const reached = gate();
  const app = Fastify().post('/', verifyWebhook({ secret, ...hooks, ...withInbox() }), async (_request, reply) => {
    reached.open();
    await once(reply.raw, 'close');
    return finish(reply);
  });
  await app.ready();
  const client = new AbortController();
  post((await listen(app.routing)).url, { signal: client.signal }).catch(() => {});
  await reached.opened;
  client.abort();
  await expect.poll(reasons).toEqual([reason]);
});

test("a plugin's later preParsing hook can still read the body", async () => {
  const app = Fastify().addHook('onRoute', (route) => {
    const keep = async (request, _reply, stream) => void Object.assign(request, { kept: await text(stream) });
    route.preParsing = [route.preParsing, keep];
  });
  app.post('/hooks', verifyWebhook({ secret }), async ({ kept }) => kept);
  expect((await inject(app, '/hooks', { body: '{ "a": 1 }' })).body).toBe('{ "a": 1 }');
});

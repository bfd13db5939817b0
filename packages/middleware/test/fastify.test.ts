import { PassThrough } from 'node:stream';
import { verifyWebhook } from '@hookseal/middleware/fastify';
import Fastify from 'fastify';
import { expect, test, vi } from 'vitest';
import { secret, signed } from '../../verifier/test/receiver/receiving.js';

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

import { verifyWebhook } from '@hookseal/middleware/hono';
import { Hono as Hono4 } from 'hono';
import { Hono as Hono5 } from 'hono5';
import { describe, expect, test } from 'vitest';
import { recording, secret, signed, withInbox } from '../../verifier/test/receiver/receiving.js';

async function post(app, body, env = {}) {
  const { headers, body: bytes } = await signed({ body });
  const described = { ...headers, 'content-type': 'application/json', 'content-length': String(bytes.length) };
  return app.request('/', { method: 'POST', headers: described, body: bytes }, env);
}

describe.each([
  ['Hono 4', Hono4],
  ['Hono 5', Hono5],
])('%s', (_, Hono) => {
  const jsonFirst = (c, next) => c.req.json().then(next);
  const echo = (c) => c.body(c.var.webhook.body);

  test('after c.req.json(), the bytes are used if they survive', async () => {
    const app = new Hono().post('/', jsonFirst, verifyWebhook({ secret }), echo);
    expect(await (await post(app, '{ "a": 1.0 }\r\n')).text()).toBe('{ "a": 1.0 }\r\n');
  });

  test.each([
    ['text without its BOM', (c) => c.req.raw.text().then((text) => ({ text: Promise.resolve(text) }))],
    ['parsed JSON', (c) => c.req.raw.json().then((json) => ({ json: Promise.resolve(json) }))],
  ])('a cache that holds only %s is named, and nothing is guessed', async (_, cacheOf) => {
    const { hooks, problems } = recording();
    const parse = async (c, next) => {
      Object.assign(c.req.bodyCache, await cacheOf(c));
      await c.req.arrayBuffer().catch(() => {});
      await next();
    };
    const app = new Hono().post('/', parse, verifyWebhook({ secret, ...hooks }), echo);
    expect((await post(app, '\uFEFF{ "a": 1.0 }')).status).toBe(500);
    expect(problems[0]).toMatchObject({
      reason: 'body_consumed',
      error: { message: expect.stringContaining('c.req.json()') },
    });
  });

  test('the route can still call c.req.json()', async () => {
    const app = new Hono().post('/', verifyWebhook({ secret }), async (c) => c.json(await c.req.json()));
    expect(await (await post(app, '{ "a": 1 }')).json()).toEqual({ a: 1 });
  });

  test('a route that returns nothing does not complete the event', async () => {
    const { hooks, reasons } = recording();
    const app = new Hono().onError((_error, c) => c.text('Failed', 500));
    app.post('/', verifyWebhook({ secret, ...hooks, ...withInbox() }), () => {});
    expect((await post(app)).status).toBe(500);
    expect(reasons()).toEqual(['handler_declined']);
  });

  test('a route that throws does not complete the event, whatever onError answers', async () => {
    const { hooks, reasons, problems } = recording();
    const app = new Hono().onError((_error, c) => c.json({ ok: false }));
    app.post('/', verifyWebhook({ secret, ...hooks, ...withInbox() }), () => Promise.reject(new Error('boom')));
    expect(await (await post(app)).json()).toEqual({ ok: false });
    await post(app);
    expect(reasons()).toEqual(['handler_failed', 'handler_failed']);
    expect(problems[0].error.message).toBe('boom');
  });

  test('a secret can come from the bindings', async () => {
    const app = new Hono().post('/', verifyWebhook({ resolve: (c) => ({ secret: c.env.SECRET }) }), echo);
    expect((await post(app, '{}', { SECRET: secret })).status).toBe(200);
  });
});

import { createSigner } from '@hookseal/protocol';
import { createReceiver, createVerifier } from '@hookseal/verifier';
import { github, hmacScheme } from '@hookseal/verifier/schemes';
import { signRequest } from '@hookseal/verifier/testing';
import { describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { receiving, secret, signed, withInbox } from './receiving.js';

const event = (type, data = {}) => ({ body: JSON.stringify({ type, data }) });
const schema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('order.paid'), data: z.object({ total: z.coerce.number() }) }),
  z.object({ type: z.literal('order.tagged'), data: z.record(z.string(), z.number()) }),
]);

describe('routing', () => {
  test('the most specific handler runs, in any letter case', async () => {
    const ran = [];
    const routes = Object.fromEntries(['*', 'order.*', 'Order.Paid'].map((name) => [name, () => ran.push(name)]));
    const { send } = receiving();
    for (const type of ['order.PAID', 'order.item.added', 'order', 'constructor']) await send(routes, event(type));
    expect(ran).toEqual(['Order.Paid', 'order.*', '*', '*']);
  });

  test('a route named for a GitHub event gets each of its actions that has no route of its own', async () => {
    const ran = [];
    const routes = Object.fromEntries(
      ['issues', 'issues.closed', 'push.*'].map((name) => [name, () => ran.push(name)]),
    );
    const receiver = createReceiver({ scheme: github, secret });
    for (const [type, action] of [['issues', 'opened'], ['issues', 'closed'], ['push']]) {
      const { headers, body } = await signRequest({ scheme: github, secret, type, body: { action } });
      await receiver.receive({ headers, readBody: () => Buffer.from(body) }, routes);
    }
    expect(ran).toEqual(['issues', 'issues.closed', 'push.*']);
  });

  test('an unknown type is acknowledged, even where the schema would refuse it, and can be handled later', async () => {
    const { send, reasons } = receiving({ schema, ...withInbox() });
    const paid = vi.fn();
    expect((await send({ 'order.paid': paid }, event('__proto__'))).status).toBe(200);
    await send({ 'order.paid': paid }, event('order.tagged'));
    await send({ 'order.tagged': () => {} }, event('order.tagged'));
    expect(paid).not.toHaveBeenCalled();
    expect(reasons()).toEqual(['ignored', 'ignored', 'handled']);
  });

  test('an event with no type is not silently dropped', async () => {
    const { send, problems } = receiving();
    expect((await send({ 'order.paid': () => {} }, { body: '{"kind":"order.paid"}' })).status).toBe(500);
    expect(problems).toMatchObject([{ reason: 'no_type' }]);
  });

  test.each([
    [{}, /function, or an object/],
    [{ 'order*': () => {} }, /would never run/],
    [{ a: () => {}, A: () => {} }, /given twice/],
    [{ a: undefined }, /handler for "a" must be a function/],
    [(_request, _response, _next) => {}, /\(webhook, context\)/],
  ])('a mistaken handler is refused at construction: %#', (handler, message) => {
    expect(() => createReceiver({ secret }).checkHandler(handler, { required: false })).toThrow(message);
  });
});

describe('schema', () => {
  test("the handler gets the schema's output, and a duplicate is still known", async () => {
    const { send, reasons } = receiving({ schema, ...withInbox() });
    const handler = vi.fn();
    for (const _ of [1, 2]) await send(handler, event('order.paid', { total: '42' }));
    expect(handler.mock.calls[0][0].payload).toEqual({ type: 'order.paid', data: { total: 42 } });
    expect(reasons()).toEqual(['handled', 'duplicate']);
  });

  test('a payload that does not fit is a 400 that names the field and quotes nothing', async () => {
    const { send, problems } = receiving({ schema });
    expect((await send(vi.fn(), event('order.paid', { total: 'private' }))).status).toBe(400);
    expect((await send(vi.fn(), event('order.tagged', { 'private@example.com': 'private' }))).status).toBe(400);
    expect(problems.map(({ error }) => /at (\S+)\. /.exec(error.message)[1])).toEqual([
      'payload.data.total',
      'payload.data.*',
    ]);
  });

  test('a verifier takes an asynchronous schema, and refuses what is no schema', async () => {
    const verifier = createVerifier({ secret, schema: z.object({ type: z.string().refine(async (t) => t === 'a') }) });
    expect((await verifier.verify(await signed(event('a')))).payload).toEqual({ type: 'a' });
    await expect(verifier.verify(await signed(event('b')))).rejects.toMatchObject({ code: 'invalid_payload' });
    expect(() => createReceiver({ secret, schema: { parse() {} } })).toThrow(/Standard Schema/);
  });
});

describe('lazy secrets', () => {
  test('are not read until a request comes, and then only until they work', async () => {
    const load = vi
      .fn()
      .mockReturnValueOnce(undefined)
      .mockRejectedValueOnce(new Error('vault'))
      .mockResolvedValue(secret);
    const { send, problems } = receiving({ secret: load });
    expect(load).not.toHaveBeenCalled();
    const statuses = [];
    for (const _ of [1, 2, 3, 4]) statuses.push((await send(() => {})).status);
    expect(statuses).toEqual([500, 500, 200, 200]);
    expect(load).toHaveBeenCalledTimes(3);
    expect(problems.map(({ reason }) => reason)).toEqual(['invalid_secret', 'invalid_secret']);
  });
});

describe('publicUrl', () => {
  const scheme = hmacScheme({ name: 'a', content: '{url}{body}', signature: { header: 'sig', encoding: 'hex' } });

  test.each([
    ['https://example.com', "http://10.0.0.1:3000/a%2Fb?q='x'", "https://example.com/a%2Fb?q='x'"],
    [' https://example.com/\n', 'http://app/hooks', 'https://example.com/hooks'],
    ['https://example.com', 'http://app/', 'https://example.com'],
    ['https://example.com/api/hooks', 'http://app/hooks?n=1', 'https://example.com/api/hooks?n=1'],
    ['https://example.com/hooks?k=1', 'http://app/', 'https://example.com/hooks?k=1'],
    [(request) => request.url, 'http://app/', 'https://example.com/own'],
  ])('%s makes %s into %s', async (publicUrl, seen, url) => {
    const headers = await createSigner({ scheme, keys: [{ secret }] }).sign({
      id: 'a',
      timestampMs: 0,
      body: '{}',
      url,
    });
    const incoming = { request: { url }, url: seen, headers, readBody: () => Buffer.from('{}') };
    expect((await createReceiver({ scheme, secret, publicUrl }).receive(incoming, () => {})).status).toBe(200);
  });

  test('must be absolute', () => {
    expect(() => createReceiver({ scheme, secret, publicUrl: 'example.com' })).toThrow(/publicUrl/);
  });
});

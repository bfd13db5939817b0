import { createVerifier } from '@hookseal/verifier';
import { svix } from '@hookseal/verifier/schemes';
import { Webhook } from 'svix';
import { Webhook as Webhook2 } from 'svix2';
import { expect, test } from 'vitest';
import { untransformed } from '../src/transform/bare-payload.js';
import { clock, scenario, tenant } from './support/harness.js';
import { sqlite } from './support/stores.js';

const onSvix = (options = {}) => scenario(sqlite, { ...options, endpoint: { scheme: 'svix', ...options.endpoint } });
const svixOnly = (headers) => Object.fromEntries(Object.entries(headers).filter(([name]) => name.startsWith('svix-')));

test("Svix's verifiers and ours accept a delivery, under both secrets during a rotation", async () => {
  const { sender, sink, key, endpoint, send, arrivals } = await onSvix();
  const next = await sender.keys.rotate({ tenant, endpointId: endpoint.id });
  const id = await send({ total: 42 });
  await arrivals(1);
  const [{ headers, body }] = sink.requests;
  expect(headers).toMatchObject({ 'svix-id': id, 'webhook-id': id, 'content-type': 'application/json' });
  for (const { secret } of [key, next]) {
    expect(new Webhook(secret).verify(body, svixOnly(headers))).toEqual({ total: 42 });
    expect(() => new Webhook2(secret).verify(body, svixOnly(headers))).not.toThrow();
    for (const scheme of [svix, undefined]) {
      expect(await createVerifier({ scheme, secret }).verify({ headers, body })).toMatchObject({
        id,
        payload: { total: 42 },
      });
    }
  }
});

test('data goes out as it was written, and a raw body as it is, though it is the very envelope', async () => {
  const time = clock();
  const { sender, sink, arrivals } = await onSvix({ now: time.now });
  const json = '{ "n": 12345678901234567890, "é": 1.0 }';
  const lookalike = `{"type":"a","timestamp":"${new Date(time.now()).toISOString()}","data":{"n":1}}`;
  for (const content of [{ json }, { data: null }, { data: 'text' }, { body: lookalike }]) {
    await sender.send({ tenant, type: 'a', orderingKey: 'k', ...content });
  }
  await arrivals(4);
  expect(sink.requests.map(({ body }) => String(body))).toEqual([json, 'null', '"text"', lookalike]);
});

test('a standard endpoint gets the envelope of the same event', async () => {
  const { sender, sink, send, arrivals } = await onSvix();
  await sender.endpoints.create({ tenant, url: `${sink.url}/standard` });
  await send({ n: 1 });
  await arrivals(2);
  const bodies = Object.fromEntries(sink.requests.map(({ path, body }) => [path, JSON.parse(body)]));
  expect(bodies).toEqual({ '/': { n: 1 }, '/standard': expect.objectContaining({ data: { n: 1 } }) });
});

test('a notification, and a raw body of format 1 that only begins like an envelope, go as they are', () => {
  const stored = (type, rest) => {
    const body = Buffer.from(`{"type":"${type}","timestamp":"1970-01-01T00:00:00.000Z",${rest}}`);
    return { type, body, createdAt: 0, contentType: null, isTest: false };
  };
  for (const message of [
    stored('hookseal.endpoint.disabled', '"data":{}'),
    stored('a', '"data":{},"more":1'),
    stored('a', '"n":1'),
  ]) {
    expect(untransformed('svix', message)).toBe(message);
  }
  expect(String(untransformed('svix', stored('a', '"data":[1]')).body)).toBe('[1]');
});

test('a test event cannot pass for a real one', async () => {
  const { sender, sink, ref, arrivals } = await onSvix();
  await sender.endpoints.test({ ...ref, data: { n: 1, test: false } });
  await arrivals(1);
  await sender.endpoints.test({ ...ref, data: [1] });
  await arrivals(2);
  expect(sink.requests.map(({ body }) => JSON.parse(body))).toEqual([
    { n: 1, test: true },
    expect.objectContaining({ test: true, data: [1] }),
  ]);
});

test("a transform's result is sent whole, and a preview shows what is sent", async () => {
  const { sender, sink, ref, send, arrivals } = await onSvix({
    transforms: { wrap: ({ type, timestamp, data }) => ({ body: { type, timestamp, data } }) },
  });
  const preview = await sender.transforms.preview({ tenant, endpointId: ref.id, event: { type: 'a', data: { n: 1 } } });
  expect(String(preview.body)).toBe('{"n":1}');
  await sender.endpoints.update({ ...ref, transform: 'wrap' });
  await send({ n: 1 });
  await arrivals(1);
  expect(JSON.parse(sink.requests[0].body)).toMatchObject({ type: 'order.created', data: { n: 1 } });
});

test('a pulled event has the same wire', async () => {
  const { sender, key, ref, send } = await onSvix({ endpoint: { pull: true, url: undefined } });
  await send({ n: 1 });
  const [{ headers, body }] = (await sender.pull.read({ ...ref, waitSeconds: 5 })).events;
  expect(new Webhook(key.secret).verify(body, svixOnly(headers))).toEqual({ n: 1 });
});

test('batches, a short secret and a custom svix header are refused by name', async () => {
  const { sender, sink } = await onSvix({ start: false });
  const create = (more) => sender.endpoints.create({ tenant, url: sink.url, scheme: 'svix', ...more });
  await expect(create({ batch: {} })).rejects.toThrow(/batch: .* has svix/);
  await expect(create({ secret: `whsec_${Buffer.alloc(20, 1).toString('base64')}` })).rejects.toThrow(/24 bytes/);
  await expect(create({ headers: { 'Svix-Id': 'x' } })).rejects.toThrow(/svix-id/);
});

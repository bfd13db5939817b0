import { expect, test } from 'vitest';
import { hideUrlSecrets } from '../src/model/shown-url.js';
import { scenario, tenant } from './support/harness.js';
import { tablesHolding } from './support/searching.js';
import { onBothStores, sqlite } from './support/stores.js';

const logOf = async (sender, { id }) => (await sender.deliveries.attempts({ tenant, id })).items;

onBothStores((kind) => {
  test('an attempt keeps its URL and headers with no secret, encrypted, until they are erased', async () => {
    const { database, sender, sink, send, until, ref } = await scenario(kind, {
      encryptPayloads: true,
      retry: { delaysSeconds: [] },
      endpoint: { headers: { 'X-Shop-Id': 'Basic custom-secret' } },
      answer: ({ path, headers }) => [
        500,
        { 'set-cookie': 'a=cookie-secret', 'x-trace': 'trace-1234', location: '/in?to=link-secret' },
        `${path} custom-secret ${headers['webhook-signature']} ${'x'.repeat(9000)}`,
      ],
    });
    await sender.endpoints.update({ ...ref, url: `${sink.url}/old?token=query-secret` });
    const eventId = await send();
    const delivery = await until(eventId, { status: 'dead' });
    await sender.endpoints.update({ ...ref, url: `${sink.url}/new` });

    const [attempt] = await logOf(sender, delivery);
    expect(attempt).toMatchObject({ url: `${sink.url}/old?token=…`, isResponseCut: true });
    expect(attempt.responseExcerpt).toMatch(/^\/old\?token=\[secret] \[secret] \[secret] x{8000,8192}$/);
    expect(Object.fromEntries(attempt.requestHeaders)).toMatchObject({
      'content-type': 'application/json',
      'webhook-id': eventId,
      'webhook-signature': '[hidden]',
      'x-shop-id': '[hidden]',
    });
    expect(Object.fromEntries(attempt.responseHeaders)).toMatchObject({
      'set-cookie': '[hidden]',
      'x-trace': 'trace-1234',
    });
    expect(JSON.stringify(attempt)).not.toContain('-secret');
    expect(await tablesHolding(database, 'trace-1234')).toEqual([]);

    await sender.events.erase({ tenant, id: eventId });
    expect(await logOf(sender, delivery)).toMatchObject([
      { url: attempt.url, responseHeaders: null, responseExcerpt: null },
    ]);
  });
});

test('a first success keeps its URL but no headers, and a replay keeps them too', async () => {
  const lookalike = '\u0001packed [';
  const bodies = [lookalike, 'a'.repeat(1024), 'a'.repeat(1025)];
  const { sender, sink, send, until } = await scenario(sqlite, { answer: () => [200, {}, bodies.shift()] });
  const eventId = await send();
  const delivery = await until(eventId, { status: 'succeeded' });
  for (const attemptCount of [2, 3]) {
    await sender.deliveries.replay({ tenant, id: delivery.id });
    await until(eventId, { attemptCount });
  }
  expect(await logOf(sender, delivery)).toMatchObject([
    {
      url: `${sink.url}/`,
      requestHeaders: null,
      responseHeaders: null,
      responseExcerpt: lookalike,
      isResponseCut: false,
    },
    { requestHeaders: expect.any(Array), responseHeaders: expect.any(Array), isResponseCut: false },
    { responseExcerpt: 'a'.repeat(1024), isResponseCut: true },
  ]);
});

test('a success that echoes the request keeps none of its secrets', async () => {
  const { sender, sink, send, until, ref } = await scenario(sqlite, {
    endpoint: { headers: { authorization: 'Bearer custom-secret' } },
    answer: ({ path, headers }) => [200, {}, `${path} ${headers.authorization}`],
  });
  await sender.endpoints.update({ ...ref, url: `${sink.url}/T0/4f9c1b7e2a6d8035abcd?key=a%2Bb%2Fsecret&bare-secret` });
  expect(await logOf(sender, await until(await send(), { status: 'succeeded' }))).toMatchObject([
    { url: `${sink.url}/T0/…abcd?key=…&…`, responseExcerpt: '/T0/[secret]?key=[secret]&[secret] [secret]' },
  ]);
});

test('a list previews small payloads, and says why it shows no other', async () => {
  const { sender, send } = await scenario(sqlite, { start: false, encryptPayloads: true });
  await send({ order: 42 });
  await send('a'.repeat(500));
  await send('a'.repeat(70_000));
  await sender.send({ tenant, type: 'a', body: Buffer.from([255, 0]), contentType: 'application/octet-stream' });
  await sender.events.erase({ tenant, id: await send() });
  const { items } = await sender.deliveries.list({ tenant, preview: true });
  expect(items.map(({ preview }) => preview.text ?? preview.kind)).toEqual([
    'erased',
    'binary',
    'large',
    `"${'a'.repeat(159)}…`,
    '{"order":42}',
  ]);
  expect((await sender.deliveries.list({ tenant })).items[0]).not.toHaveProperty('preview');
});

test.each([
  ['/a', '/a'],
  ['/a?b=1&c=d=e', '/a?b=…&c=…'],
  ['/a?c2VjcmV0&c2VjcmV0cw==', '/a?…&…'],
])('%s is logged as %s', (url, shown) => expect(hideUrlSecrets(url)).toBe(shown));

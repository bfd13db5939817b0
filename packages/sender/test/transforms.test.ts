import { createVerifier } from '@hookseal/verifier';
import { expect, test } from 'vitest';
import { never, openSender, scenario, tenant, times } from './support/harness.js';
import { onBothStores, sqlite } from './support/stores.js';

const chat = (event) => ({ body: { text: event.data.note } });
const FAILED = { status: 'dead', reason: 'transform_failed' };
const LARGE = '{"id":12345678901234567890,"text":"12345678901234567890","list":[-9007199254740993,1.5]}';

async function previewing(transforms, more = {}) {
  const { sender, errors } = openSender(await sqlite.create(), { transforms, ...more });
  const preview = async (transform, event) => {
    const { body, contentType } = await sender.transforms.preview({
      tenant,
      transform,
      event: { type: 'a', ...event },
    });
    return { text: String(body), contentType };
  };
  return { sender, errors, preview };
}

onBothStores((kind) => {
  test.each([
    ['a function', ' Chat '],
    ['a template', { template: '{"text":"{{ data.note }}"}' }],
  ])('%s sets the body that is signed, and a test event stays one', async (_, transform) => {
    const { sender, sink, send, arrivals, key, ref } = await scenario(kind, {
      transforms: { chat },
      endpoint: { transform },
    });
    const eventId = await send({ note: 'hello' });
    await arrivals(1);
    const [{ body, headers, id }] = sink.requests;
    expect([String(body), headers['content-type'], id]).toEqual(['{"text":"hello"}', 'application/json', eventId]);
    await createVerifier({ secret: key.secret }).verify({ body, headers });
    expect((await sender.transforms.preview({ tenant, endpointId: ref.id, eventId })).body).toEqual(body);
    expect(String((await sender.events.get({ tenant, id: eventId })).body)).toContain('"data":{"note":"hello"}');

    await sender.endpoints.test({ ...ref, data: { note: 'trial' } });
    await arrivals(2);
    expect(String(sink.requests[1].body)).toBe('{"text":"trial","test":true}');

    expect((await sender.endpoints.update({ ...ref, transform: null })).transform).toBeNull();
    await send({ note: 'plain' });
    await arrivals(3);
    expect(sink.requests[2].data).toEqual({ note: 'plain' });
  });

  test('a failure is a dead letter that spares the endpoint, and a replay uses the mended transform', async () => {
    const { sender, sink, send, until, ref, endpoint } = await scenario(kind, {
      breaker: { failures: 2 },
      endpoint: { transform: { template: '[{% if data %}1,{% endif %}]' } },
    });
    const dead = await Promise.all(times(5, async () => until(await send({}, { orderingKey: 'k' }), FAILED)));
    const [attempt] = (await sender.deliveries.attempts({ tenant, id: dead[0].id })).items;
    expect(attempt.error).toEqual({ code: 'transform_failed', message: expect.stringContaining('valid JSON') });
    expect(sink.requests).toEqual([]);
    expect((await sender.endpoints.get(ref)).health).toEqual(endpoint.health);

    await sender.endpoints.update({ ...ref, transform: { template: '[1]' } });
    await sender.deliveries.replay({ tenant, id: dead[0].id });
    await until(dead[0].eventId, { status: 'succeeded' });
    expect(String(sink.requests[0].body)).toBe('[1]');
  });

  test('a process that lacks the function sends nothing, and tells the operator', async () => {
    const { database, sink, send, until } = await scenario(kind, {
      transforms: { chat },
      endpoint: { transform: 'chat' },
      start: false,
    });
    const older = openSender(database);
    await older.sender.start();
    await until(await send({ note: 'private' }), FAILED);
    expect(sink.requests).toEqual([]);
    expect(older.errors[0].message).toContain('no transform named chat');
  });

  test("a preview reaches neither another tenant's event nor its endpoint", async () => {
    const { sender, send, ref } = await scenario(kind, { start: false });
    const eventId = await send();
    for (const given of [
      { transform: 'slack', eventId },
      { endpointId: ref.id, event: { type: 'a', data: 1 } },
    ]) {
      await expect(sender.transforms.preview({ tenant: 'globex', ...given })).rejects.toMatchObject({
        code: 'not_found',
      });
    }
  });
});

test('names are listed, and an unknown or ambiguous one is refused', async () => {
  const { sender } = await previewing({ chat });
  expect(sender.transforms.list().map(({ name, kind }) => `${kind} ${name}`)).toEqual([
    'function chat',
    'preset discord',
    'preset slack',
    'preset teams',
  ]);
  for (const transform of ['chatt', 'constructor']) {
    await expect(sender.endpoints.create({ tenant, url: 'http://127.0.0.1:1', transform })).rejects.toThrow(
      'Choose one of chat, discord, slack, teams',
    );
  }
  await expect(previewing({ Slack: chat })).rejects.toThrow("presets' names");
  await expect(previewing({ chat, CHAT: chat })).rejects.toThrow('letter case');
  await expect(previewing({ chat: 'text' })).rejects.toThrow('transforms.chat: must be a function');
  await expect(sender.transforms.preview({ tenant, transform: 'chat' })).rejects.toThrow(
    'exactly one of event and eventId',
  );
});

test('large integers stay digits, and digits in quotes stay text', async () => {
  const { preview } = await previewing({
    same: async ({ data }) => ({ body: data }),
    kind: ({ data }) => ({ body: typeof data.id }),
  });
  expect((await preview('same', { json: LARGE })).text).toBe(LARGE);
  expect((await preview('kind', { json: LARGE })).text).toBe('bigint');
  expect((await preview({ template: '{{ data }}' }, { json: LARGE })).text).toBe(LARGE);
  expect((await preview('slack', { json: LARGE })).text).toContain('id: 12345678901234567890\\n');
  await expect(preview('same', { json: '9'.repeat(1001) })).rejects.toThrow('over 1000 digits');
});

test('a raw body is given as its JSON, its text or its bytes', async () => {
  const { preview } = await previewing({
    show: ({ data, body, contentType }) => ({ body: [data, body.length, contentType] }),
  });
  const shown = async (event) => JSON.parse((await preview('show', event)).text);
  expect(await shown({ body: '{"type":"a","data":1}' })).toEqual([{ type: 'a', data: 1 }, 21, 'application/json']);
  expect(await shown({ body: '[1]', contentType: 'application/ld+json' })).toEqual([[1], 3, 'application/ld+json']);
  expect(await shown({ body: '12', contentType: 'text/plain' })).toEqual(['12', 2, 'text/plain']);
  expect(await shown({ body: '{oops' })).toEqual(['{oops', 5, 'application/json']);
  expect(await shown({ body: Uint8Array.of(255), contentType: 'image/png' })).toEqual([null, 1, 'image/png']);
});

test('a function may set the content type, and a test event is never sent unmarked', async () => {
  const { preview } = await previewing({
    xml: () => ({ body: '<a/>', contentType: 'text/xml' }),
    marking: (event) => ({ body: `test=${event.test}`, marksTests: true }),
    denying: () => ({ body: [{ test: false }] }),
  });
  expect(await preview('xml', { data: 1 })).toEqual({ text: '<a/>', contentType: 'text/xml' });
  await expect(preview('xml', { data: 1, test: true })).rejects.toThrow('A test event needs');
  expect(await preview('marking', { data: 1, test: true })).toEqual({
    text: 'test=true',
    contentType: 'text/plain; charset=utf-8',
  });
  expect((await preview('denying', { data: 1, test: true })).text).toBe('[{"test":true}]');
});

test.each([
  [() => ({ body: {}, url: 'http://127.0.0.1:1' }), 'url: is not a known field'],
  [() => ({ body: {}, headers: {} }), 'headers: is not a known field'],
  [() => ({ body: '', contentType: 'text/plain\r\nx: y' }), 'media type'],
  [() => ({}), 'body'],
  [() => ({ body: { a: new Map() } }), 'a Map'],
  [() => ({ body: [Number.NaN] }), 'NaN'],
  [() => ({ body: 'é'.repeat(600_000) }), '1048576 bytes'],
  [never, 'took over 0.05 s'],
])('a bad result is refused by name: %#', async (bad, why) => {
  const { preview } = await previewing({ bad }, bad === never ? { transformTimeoutSeconds: 0.05 } : {});
  await expect(preview('bad', { data: 1 })).rejects.toThrow(why);
});

test('what a function throws goes to the operator and not to the tenant', async () => {
  const thrown = new Error('password hunter2');
  const { sender, send, until, errors } = await scenario(sqlite, {
    transforms: { bad: () => Promise.reject(thrown) },
    endpoint: { transform: 'bad' },
  });
  const { id } = await until(await send(), FAILED);
  expect(JSON.stringify(await sender.deliveries.attempts({ tenant, id }))).not.toContain('hunter2');
  expect(errors).toEqual([thrown]);
});

test('a function that changes its event does not change it for another endpoint', async () => {
  const wipe = (event) => ({ body: [event.body.fill(0).length, delete event.data.note] });
  const { sender, sink, send, arrivals } = await scenario(sqlite, {
    transforms: { wipe, chat },
    endpoint: { transform: 'wipe' },
  });
  await sender.endpoints.create({ tenant, url: `${sink.url}/chat`, transform: 'chat' });
  await send({ note: 'kept' });
  await arrivals(2);
  expect(String(sink.requests.find(({ path }) => path === '/chat').body)).toBe('{"text":"kept"}');
});

test('stop() does not wait for a transform, and its delivery stays pending', async () => {
  let calls = 0;
  const { sender, send, deliveryOf } = await scenario(sqlite, {
    transforms: { stuck: () => never(calls++) },
    transformTimeoutSeconds: 5,
    endpoint: { transform: 'stuck' },
  });
  const eventId = await send();
  await expect.poll(() => calls).toBe(1);
  await sender.stop({ graceSeconds: 0 });
  expect(await deliveryOf(eventId)).toMatchObject({ status: 'pending', attemptCount: 0 });
});

test('a tenant has at most eight previews under way', async () => {
  const { preview } = await previewing({ chat });
  const results = await Promise.allSettled(times(9, () => preview('chat', { data: {} })));
  expect(results.map(({ reason }) => reason?.code)).toEqual([...times(8, () => undefined), 'quota_exceeded']);
  expect((await preview('chat', { data: {} })).text).toBe('{}');
});

import { createReceiver, createVerifier } from '@hookseal/verifier';
import { describe, expect, test } from 'vitest';
import { events, everything, gate, openSender, scenario, tenant, times } from './support/harness.js';
import { onBothStores, sqlite } from './support/stores.js';

const QUICK = { delaysSeconds: [0.02, 0.02] };
const eventsIn = ({ body }) => JSON.parse(body).events;
const dataIn = (request) => eventsIn(request).map(({ data }) => data);
const batched = (kind, batch, { endpoint, ...options } = {}) =>
  scenario(kind, { ...options, endpoint: { batch, ...endpoint } });

/** Queues the events before the sender starts, and resolves to the deliveries once none is pending. */
async function deliverAll({ sender }, all) {
  await sender.sendMany(all);
  await sender.start();
  await expect.poll(async () => (await sender.deliveries.list({ tenant, status: 'pending' })).items).toEqual([]);
  return everything(sender.deliveries.list, { tenant });
}
const countOf = (deliveries, status) => deliveries.filter((each) => each.status === status).length;

onBothStores((kind) => {
  test('events go in one signed request with their stored bytes, and each has its own log and signal', async () => {
    const { sender, sink, key, until } = await batched(kind, { maxEvents: 2, maxWaitSeconds: 60 });
    const delivered = [];
    sender.on('delivered', ({ eventId }) => delivered.push(eventId));
    const json = '{ "n": 12345678901234567890, "é": 1.0 }';
    const ids = [];
    for (const type of ['a', 'b']) ids.push((await sender.send({ tenant, type, json })).id);
    for (const id of ids) await until(id, { status: 'succeeded', attemptCount: 1 });
    const [request, ...more] = sink.requests;
    const [first, second] = eventsIn(request).map(({ timestamp }) => timestamp);
    expect(String(request.body)).toBe(
      `{"events":[{"id":"${ids[0]}","type":"a","timestamp":"${first}","data":${json}},` +
        `{"id":"${ids[1]}","type":"b","timestamp":"${second}","data":${json}}]}`,
    );
    expect((await createVerifier({ secret: key.secret }).verify(request)).id).toMatch(/^hsbatch_/);
    await expect.poll(() => delivered).toEqual(ids);
    expect(more).toEqual([]);
  });

  test('no batch is over either limit, but for a larger event, which goes alone', async () => {
    const world = await batched(kind, { maxEvents: 7, maxBytes: 2000, maxWaitSeconds: 0 }, { start: false });
    const sized = (size) => ({ tenant, type: 'a', data: 'x'.repeat(size) });
    const all = [...events(20), sized(5000), ...times(20, (n) => sized(380 + n * 7))];
    expect(countOf(await deliverAll(world, all), 'succeeded')).toBe(41);
    const { requests } = world.sink;
    expect(Math.max(...requests.map((each) => eventsIn(each).length))).toBe(7);
    expect(requests.filter(({ body }) => body.length > 2000).map(dataIn)).toEqual([['x'.repeat(5000)]]);
    expect(requests.flatMap(eventsIn)).toHaveLength(41);
  });

  test('an ordering key is in one request at a time, once, and in order through failures', async () => {
    const [open, seen, overlaps] = [new Set(), {}, []];
    let count = 0;
    async function answer(request) {
      const items = dataIn(request);
      for (const { key } of items) open.has(key) ? overlaps.push(key) : open.add(key);
      await new Promise((resolve) => setTimeout(resolve, 2));
      for (const { key } of items) open.delete(key);
      if (++count === 2) return 500;
      for (const { key, place } of items) seen[key] = [...(seen[key] ?? []), place];
      return 200;
    }
    const world = await batched(kind, { maxEvents: 4, maxWaitSeconds: 0 }, { start: false, answer, retry: QUICK });
    const data = times(60, (n) => ({ key: `k${n % 6}`, place: Math.floor(n / 6) }));
    await deliverAll(
      world,
      data.map((each) => ({ tenant, type: 'a', data: each, orderingKey: each.key })),
    );
    expect(overlaps).toEqual([]);
    expect(Object.values(seen)).toEqual(times(6, () => times(10, (place) => place)));
    expect(count).toBeLessThan(60);
  });

  test.each([
    [500, QUICK],
    [500, { delaysSeconds: [] }],
    [400, { ...QUICK, clientErrorsAreFinal: true }],
    [429, QUICK],
    [413, QUICK],
  ])('an event that always gets %i is the only dead letter (%j)', async (status, retry) => {
    const answer = (request) => (dataIn(request).includes(3) ? status : 200);
    const world = await batched(kind, { maxWaitSeconds: 0 }, { start: false, answer, retry });
    const deliveries = await deliverAll(world, events(8));
    expect([countOf(deliveries, 'succeeded'), countOf(deliveries, 'dead')]).toEqual([7, 1]);
  });

  test('stop() leaves a waiting event queued, and drain() delivers it with no wait', async () => {
    const { sender, sink, send, deliveryOf } = await batched(kind, { maxWaitSeconds: 60 });
    const id = await send();
    await sender.stop();
    await sender.drain({ maxSeconds: 20 });
    expect(await deliveryOf(id)).toMatchObject({ status: 'succeeded', attemptCount: 1 });
    expect(sink.requests).toHaveLength(1);
  });
});

test('a lone event goes when its wait is over, as a batch of one', async () => {
  const { sink, send, arrivals } = await batched(sqlite, { maxWaitSeconds: 0.3 });
  const began = performance.now();
  await send(1);
  await arrivals(1);
  expect(dataIn(sink.requests[0])).toEqual([1]);
  expect(sink.requests[0].at - began).toBeGreaterThan(200);
});

test('a wait ends even if the clock stands still', async () => {
  const time = Date.now();
  const { send, arrivals } = await batched(sqlite, { maxWaitSeconds: 0.2 }, { now: () => time });
  await send();
  await arrivals(1);
});

test('a test event is marked, and does not wait', async () => {
  const { sender, sink, ref, arrivals } = await batched(sqlite, { maxWaitSeconds: 60 });
  await sender.endpoints.test(ref);
  await arrivals(1);
  expect(eventsIn(sink.requests[0])).toMatchObject([{ type: 'webhook.test', test: true }]);
});

test('an event that is cancelled while it waits is left out', async () => {
  const { sender, sink, send, deliveryOf, arrivals } = await batched(sqlite, { maxEvents: 2, maxWaitSeconds: 60 });
  await sender.deliveries.cancel({ tenant, id: (await deliveryOf(await send(0))).id });
  for (const data of [1, 2]) await send(data);
  await arrivals(1);
  expect(dataIn(sink.requests[0])).toEqual([1, 2]);
});

test('raw bodies go alone and unchanged, even those that begin like an envelope', async () => {
  const time = Date.now();
  const world = await batched(sqlite, { maxWaitSeconds: 0 }, { start: false, now: () => time });
  const head = `{"type":"a","timestamp":"${new Date(time).toISOString()}","data":1`;
  const bodies = ['{"a":1}', '<a/>', `${head}},{"id":"msg_other","type":"b"}`, `${head},"id":"msg_other"}`];
  const all = bodies.flatMap((body, data) => [
    { tenant, type: 'a', data },
    { tenant, type: 'a', body },
  ]);
  expect(countOf(await deliverAll(world, all), 'succeeded')).toBe(8);
  const having = (prefix) => world.sink.requests.filter(({ id }) => id.startsWith(prefix));
  expect(
    having('msg_')
      .map(({ body }) => String(body))
      .sort(),
  ).toEqual(bodies.toSorted());
  expect(having('hsbatch_').flatMap(dataIn).sort()).toEqual([0, 1, 2, 3]);
});

test('after a 413 batches shrink to fit, and no retry is used up', async () => {
  const answer = ({ body }) => (body.length > 1500 ? 413 : 200);
  const world = await batched(sqlite, { maxWaitSeconds: 0 }, { start: false, answer, retry: { delaysSeconds: [600] } });
  expect(countOf(await deliverAll(world, events(100)), 'succeeded')).toBe(100);
  expect(world.sink.requests.length).toBeLessThan(50);
});

test('a batch is one request to the breaker, and after an overload it returns whole', async () => {
  const answers = [502];
  const options = { start: false, answer: () => answers.pop() ?? 200, retry: QUICK, breaker: { failures: 2 } };
  const world = await batched(sqlite, { maxWaitSeconds: 0 }, options);
  await deliverAll(world, events(30));
  expect(world.sink.requests.map((each) => eventsIn(each).length)).toEqual([30, 30]);
});

test('a batch takes one slot', async () => {
  const { opened, open } = gate();
  const options = { start: false, answer: () => opened, endpoint: { maxConcurrency: 2 } };
  const world = await batched(sqlite, { maxEvents: 10, maxWaitSeconds: 0 }, options);
  const delivering = deliverAll(world, events(50));
  await world.arrivals(2);
  open();
  await delivering;
  expect([world.sink.mostOpen, world.sink.requests.length]).toEqual([2, 5]);
});

test.each([
  [false, [['a', 'b', 'a', 'b']]],
  [
    true,
    [
      ['a', 'a'],
      ['b', 'b'],
    ],
  ],
])('a batch takes one permit (perEventType: %s)', async (perEventType, expected) => {
  const endpoint = { rateLimit: { limit: 1, windowSeconds: 600, perEventType } };
  const world = await batched(sqlite, { maxWaitSeconds: 0 }, { start: false, endpoint });
  await deliverAll(
    world,
    [...'abab'].map((type) => ({ tenant, type, data: {} })),
  );
  expect(world.sink.requests.map((each) => eventsIn(each).map(({ type }) => type)).sort()).toEqual(expected);
});

test('with our receiver, even with no inbox, only the event that failed comes again', async () => {
  const world = await batched(sqlite, { maxWaitSeconds: 0 }, { start: false, retry: QUICK });
  const receiver = createReceiver({ secret: world.key.secret, onProblem() {} });
  const ran = [];
  world.sink.answer = async ({ headers, body }) => {
    const answer = await receiver.receive({ headers, readBody: () => body }, ({ payload }) => {
      if (ran.push(payload.data) === 2) throw new Error('boom');
    });
    return [answer.status, answer.headers, answer.body];
  };
  expect(countOf(await deliverAll(world, events(4)), 'succeeded')).toBe(4);
  expect(ran).toEqual([0, 1, 2, 3, 1]);
});

describe('the setting', () => {
  const create = async (more) =>
    openSender(await sqlite.create()).sender.endpoints.create({ tenant, url: 'http://127.0.0.1:1/', ...more });

  test('has defaults', async () => {
    const { endpoint } = await create({ batch: {} });
    expect(endpoint.batch).toEqual({ maxEvents: 100, maxBytes: 524_288, maxWaitSeconds: 1 });
  });

  test.each([
    [{ batch: { maxEvents: 1001 } }, /maxEvents/],
    [{ batch: { maxBytes: 5_000_000 } }, /maxBytes/],
    [{ batch: { maxWaitSeconds: 61 } }, /maxWaitSeconds/],
    [{ batch: {}, transform: 'slack' }, /batch and transform/],
    [{ batch: {}, scheme: 'nene2' }, /standard scheme/],
  ])('refuses %j', async (more, message) => {
    await expect(create(more)).rejects.toMatchObject({
      code: 'invalid_input',
      message: expect.stringMatching(message),
    });
  });

  test('refuses a later transform, and can be taken off while an event waits', async () => {
    const { sender, sink, send, ref, arrivals } = await batched(sqlite, { maxWaitSeconds: 60 });
    await expect(sender.endpoints.update({ ...ref, transform: 'slack' })).rejects.toThrow(/batch and transform/);
    const id = await send();
    await sender.endpoints.update({ ...ref, batch: null });
    await arrivals(1);
    expect(sink.requests[0].id).toBe(id);
  });
});

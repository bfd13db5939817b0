import { createInspector, createWorker } from '@hookseal/verifier';
import { stripe } from '@hookseal/verifier/schemes';
import { memoryInbox } from '@hookseal/verifier/testing';
import { describe, expect, test, vi } from 'vitest';
import { receiving, recording } from './receiving.js';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function storing({ retryDelaysSeconds = [], ...more } = {}) {
  let offsetMs = 0;
  const inbox = memoryInbox({ now: () => Date.now() + offsetMs });
  const options = { inbox, source: 'billing', mode: 'store', ...more };
  const { send } = receiving(options);
  const advance = (seconds) => {
    offsetMs += seconds * 1000;
  };
  return {
    inbox,
    advance,
    inspector: createInspector(inbox),
    worker: createWorker({ ...options, retryDelaysSeconds, ...recording().hooks }),
    store: (id, payload = {}) => send(undefined, { id, body: JSON.stringify({ id, type: 'a', ...payload }) }),
    /** As if a worker took every due event and was killed. */
    async crash() {
      await inbox.claimDue({ queue: 'billing', token: 'killed', leaseMs: 1000, retentionMs: 1000, limit: 100 });
      advance(2);
    },
  };
}

test('an event that came before its handler runs when it is sent again', async () => {
  const { store, worker } = storing();
  const a = vi.fn();
  for (const routes of [{ other() {} }, { a }, { a }]) await store('e').then(() => worker.drain(routes));
  expect(a).toHaveBeenCalledOnce();
});

describe('order', () => {
  async function finalStates(options, delay = () => sleep(20)) {
    const { store, worker } = storing({ scheme: stripe, ...options });
    for (let n = 0; n < 10; n++) {
      for (const type of ['created', 'updated'])
        await store(`${type}${n}`, { type, data: { object: { id: `sub_${n}` } } });
    }
    const states = {};
    await worker.drain(async ({ type, payload }) => {
      if (type === 'created') await delay(() => states[payload.data.object.id]);
      states[payload.data.object.id] = type;
    });
    return [...new Set(Object.values(states))];
  }

  test('events about one subject run in the order in which they came', async () => {
    expect(await finalStates()).toEqual(['updated']);
  });

  test("orderingKey replaces the scheme's subject, and nothing from it means no order", async () => {
    expect(await finalStates({ orderingKey: ({ payload }) => ['sub', payload.data.object.id] })).toEqual(['updated']);
    const untilOvertaken = (state) => expect.poll(state).toBe('updated');
    expect(await finalStates({ orderingKey: () => undefined }, untilOvertaken)).toEqual(['created']);
  });
});

describe('after a crash', () => {
  test('the events that were running run one at a time, with nothing beside them, and none dies for it', async () => {
    const { store, worker, crash } = storing();
    for (const id of 'abc') await store(id);
    await crash();
    await store('new');
    const [running, beside] = [new Set(), {}];
    const counts = await worker.drain(async ({ id }, { attempt }) => {
      beside[id] = [attempt, running.add(id).size];
      await sleep(10);
      beside[id].push(running.size);
      running.delete(id);
    });
    expect(counts).toEqual({ completed: 4, retrying: 0, dead: 0 });
    expect(beside).toEqual({ a: [2, 1, 1], b: [2, 1, 1], c: [2, 1, 1], new: [1, 1, 1] });
  });

  test('an event that also kills its worker when it runs alone dies', async () => {
    const { inbox, store, worker, crash, advance } = storing();
    await store('poison');
    await crash();
    const terms = { token: 'alone', leaseMs: 1000, retentionMs: 1000 };
    const [event] = await inbox.claimDue({ queue: 'billing', limit: 1, ...terms });
    await inbox.countAttempt({ ...event, ...terms });
    advance(2);
    const handler = vi.fn();
    expect(await worker.drain(handler)).toMatchObject({ dead: 1 });
    expect(handler).not.toHaveBeenCalled();
    expect(await worker.deadEvents()).toMatchObject([{ id: 'poison', error: expect.stringMatching(/never ended/) }]);
  });
});

test('a handler gets the number of its attempt, inline and stored', async () => {
  const attempts = [];
  const handler = (_, { attempt }) => (attempts.push(attempt) % 3 ? { status: 500 } : undefined);
  const { send } = receiving({ inbox: memoryInbox(), source: 'billing' });
  for (const _ of [1, 2, 3]) await send(handler);
  const { store, worker } = storing({ retryDelaysSeconds: [0, 0] });
  await store('e').then(() => worker.drain(handler));
  expect(attempts).toEqual([1, 2, 3, 1, 2, 3]);
});

test.each([
  [
    new Error('Failed query: insert into users values ($1, $2)\nparams: Ada,ada@example.com', {
      cause: Object.assign(new Error('null value in column "plan"'), { code: '23502' }),
    }),
    'handler_failed: Failed query: insert into users values ($1, $2); cause: null value in column "plan" (23502)',
  ],
  [
    new Error("Duplicate entry 'ada@example.com' for key 'users.email'"),
    "handler_failed: Duplicate entry '…' for key 'users.email'",
  ],
  [new Error('No card 4242424242 for event e'), 'handler_failed: No card … for event e'],
])('a kept error has its cause, and nothing of the payload: %#', async (error, kept) => {
  const { store, worker } = storing();
  await store('e', { user: { name: 'Ada', email: 'ada@example.com', cards: [4242424242] } });
  await worker.drain(() => Promise.reject(error));
  expect((await worker.deadEvents())[0].error).toBe(kept);
});

test.each([
  ['a long value', 'private '.repeat(3000), (note) => note],
  ["a value with PostgreSQL's escapes", "O'Private", (note) => note.replaceAll("'", "''")],
  ["a value with MySQL's escapes", 'O\'Private\n"x"', () => String.raw`O\'Private\n\"x\"`],
])('a kept error that quotes %s has its cause, and not the value', async (_, note, escaped) => {
  const { store, worker } = storing();
  await store('e', { note });
  await worker.drain(() => Promise.reject(new Error(`insert into notes values ('${escaped(note)}') - table is full`)));
  expect((await worker.deadEvents())[0].error).toBe("handler_failed: insert into notes values ('…') - table is full");
});

test.each(['{', 'null'])('a record whose request is damaged to %s dies alone, and can be looked at', async (meta) => {
  const { inbox, store, worker, inspector } = storing();
  const damaged = { source: 'billing', identity: 'damaged' };
  await inbox.store({ ...damaged, queue: 'billing', meta, body: new Uint8Array() });
  await store('sound');
  expect(await worker.drain(() => {})).toEqual({ completed: 1, retrying: 0, dead: 1 });
  expect([await worker.deadEvents(), await inspector.get(damaged)]).toMatchObject([[damaged], { state: 'dead' }]);
});

describe('the inspector', () => {
  test('finds a failing event with its payload and errors, and retries, reruns and discards it', async () => {
    const { store, worker, inspector } = storing({ retryDelaysSeconds: [3600] });
    const fail = (_, { attempt }) => Promise.reject(new Error(`try ${attempt}`));
    await store('e', { total: 7 });
    await worker.drain(fail);
    const { items, nextCursor } = await inspector.list({
      state: ' Waiting ',
      type: 'a',
      since: '2020-01-01T00:00:00Z',
    });
    expect([items, nextCursor]).toMatchObject([[{ id: 'e', attempts: 1, dueAt: expect.any(Date) }], null]);

    const [event] = items;
    expect([await inspector.rerun(event), await inspector.retry(event)]).toEqual([false, true]);
    await worker.drain(fail);
    const errors = [1, 2].map((attempt) => ({
      attempt,
      at: expect.any(Date),
      message: `handler_failed: try ${attempt}`,
    }));
    expect(await inspector.get(event)).toMatchObject({ state: 'dead', payload: { total: 7 }, errors });
    expect(await inspector.counts()).toEqual({
      waiting: 0,
      running: 0,
      failed: 0,
      dead: 1,
      completed: 0,
      capped: false,
    });
    expect([await inspector.rerun(event), await inspector.discard(event), await inspector.get(event)]).toEqual([
      true,
      true,
      undefined,
    ]);
  });

  test('shows why an inline event failed', async () => {
    const inbox = memoryInbox();
    await receiving({ inbox, source: 'billing' }).send(() => ({ status: 422 }));
    expect((await createInspector(inbox).list()).items).toMatchObject([
      {
        id: 'msg_1',
        type: 'order.paid',
        state: 'failed',
        errors: [{ message: expect.stringMatching(/answered 422/) }],
      },
    ]);
  });

  test.each([
    { state: 'gone' },
    { since: '2030-01-31 10:00' },
    { limit: 0 },
    { type: 7 },
    { status: 'dead' },
    { cursor: 'page 2' },
  ])('refuses %j by name', async (search) => {
    await expect(storing().inspector.list(search)).rejects.toThrow(Object.keys(search)[0]);
  });
});

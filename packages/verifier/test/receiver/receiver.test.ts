import { format } from 'node:util';
import { createReceiver } from '@hookseal/verifier';
import { discordInteractions, hmacScheme } from '@hookseal/verifier/schemes';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { otherSecret, receiving, secret, withInbox } from './receiving.js';

const noop = () => {};
const boom = () => {
  throw new Error('boom');
};
const unsignedId = hmacScheme({
  name: 'unsigned-id',
  content: '{body}',
  signature: { header: 'x-signature', encoding: 'hex' },
  id: { header: 'x-id' },
});

afterEach(() => void vi.restoreAllMocks());

describe('identity', () => {
  async function reasonsFor(options, events) {
    const { send, reasons } = receiving({ ...withInbox(), ...options });
    for (const event of events) await send(noop, event);
    return reasons();
  }

  test('a signed id is the identity, whatever the body', async () => {
    const events = [{ body: '1' }, { body: '2' }, { id: 'msg_2', body: '1' }];
    expect(await reasonsFor({}, events)).toEqual(['handled', 'duplicate', 'handled']);
  });

  test('an unsigned id counts only together with the body', async () => {
    const events = [{ body: '1' }, { body: '1' }, { body: '2' }, { id: 'msg_2', body: '1' }];
    const reasons = await reasonsFor({ scheme: unsignedId }, events);
    expect(reasons).toEqual(['handled', 'duplicate', 'handled', 'handled']);
  });

  test('long and unusual keys stay distinct', async () => {
    const keys = ['a\0b', 'a\0c', '\ud800', '\ud801', `${'x'.repeat(9000)}1`, `${'x'.repeat(9000)}2`, 7];
    const events = [...keys, ...keys].map((key) => ({ body: JSON.stringify({ key }) }));
    const reasons = await reasonsFor({ dedupeKey: (webhook) => webhook.payload.key }, events);
    expect(reasons).toEqual([...keys.map(() => 'handled'), ...keys.map(() => 'duplicate')]);
  });

  test.each([noop, boom, () => '', () => 'undefined', () => [], () => ({}), () => 2 ** 53])(
    'dedupeKey %s merges nothing',
    async (dedupeKey) => {
      expect(await reasonsFor({ dedupeKey }, [{}])).toEqual(['no_identity']);
    },
  );

  test.each([
    'order:undefined',
    'SM1undefined',
    'order_null',
    'null:paid',
    '[7,null]',
    'order:NaN',
    'a:[object Promise]',
  ])('the key %s may have a missing part, so it merges only true copies', async (key) => {
    const events = [{ id: 'msg_1' }, { id: 'msg_2' }, { id: 'msg_1', body: '{}' }, { id: 'msg_1' }];
    expect(await reasonsFor({ dedupeKey: () => key }, events)).toEqual(['handled', 'handled', 'handled', 'duplicate']);
  });

  test.each(['acme/null-safety#3', 'annulled:7', 'x9-NaN_k', '{"id":7,"note":null}'])(
    'the key %s only looks incomplete',
    async (key) => {
      expect(await reasonsFor({ dedupeKey: () => key }, [{}, { id: 'msg_2' }])).toEqual(['handled', 'duplicate']);
    },
  );

  test('the parts of an array key are taken exactly, and never run together', async () => {
    const keys = [['a', 'b:c'], ['a:b', 'c'], ['undefined', 'null'], ['a', ''], ['', 'a'], [7, false], ['["a","b:c"]']];
    const events = [...keys, ...keys].map((key, n) => ({ id: `msg_${n}`, body: JSON.stringify({ key }) }));
    const reasons = await reasonsFor({ dedupeKey: (webhook) => webhook.payload.key }, events);
    expect(reasons).toEqual([...keys.map(() => 'handled'), ...keys.map(() => 'duplicate')]);
  });

  test.each([[undefined], [null], [Number.NaN], [{}], [2 ** 53]])(
    'a part that is %s is refused by its place',
    async (part) => {
      const { send, problems } = receiving({ ...withInbox(), dedupeKey: () => ['order', part] });
      expect((await send(noop)).status).toBe(500);
      expect(problems[0].error.message).toContain('Part 2');
    },
  );

  test('orders whose ids differ only past 2^53 both run', async () => {
    const events = ['1', '2', '1'].map((n, at) => ({ id: `msg_${at}`, body: `{"id":70000000000000000${n}}` }));
    const reasons = await reasonsFor({ dedupeKey: (webhook) => webhook.payload.id }, events);
    expect(reasons).toEqual(['handled', 'handled', 'duplicate']);
  });
});

describe('tenants', () => {
  const tenants = { a: { secret, source: 'a' }, b: { secret: otherSecret, source: 'b' } };
  const open = (resolve) => receiving({ inbox: withInbox().inbox, resolve });

  test('each has its own secret and its own events', async () => {
    const { send } = open(async (name) => tenants[name]);
    const ran = [];
    const handler = (_, { source }) => ran.push(source);
    await send(handler, { request: 'a' });
    await send(handler, { request: 'b', key: otherSecret });
    const wrongKey = await send(handler, { request: 'b' });
    expect([ran, wrongKey.status]).toEqual([['a', 'b'], 401]);
    expect(await send(handler, { request: 'nobody' })).toEqual(wrongKey);
  });

  test.each([
    [boom, /threw/],
    [() => ({ secret }), /`source`/],
    [() => ({ secret: '', source: 'a' }), /secret/],
  ])('a faulty resolve is a 500 that names the fault', async (resolve, message) => {
    const { send, problems } = open(resolve);
    expect((await send(noop)).status).toBe(500);
    expect(problems[0].error.message).toMatch(message);
  });
});

test('a forgery gets a bare 401 and does not use up the id', async () => {
  const { send, reasons } = receiving(withInbox());
  expect(await send(boom, { key: otherSecret })).toMatchObject({ status: 401, body: 'Unauthorized' });
  await send(noop);
  expect(reasons()[1]).toBe('handled');
});

describe('reporting', () => {
  test('an outcome names the key and the version', async () => {
    const { send, outcomes } = receiving({ secret: undefined, keys: [{ id: 'k1', secret }] });
    await send(noop);
    expect(outcomes).toEqual([
      { reason: 'handled', status: 200, id: 'msg_1', type: 'order.paid', keyId: 'k1', signatureVersion: 'v1' },
    ]);
  });

  test('by default every handler error is logged, and refusals cannot flood the log', async () => {
    const [error, warn] = ['error', 'warn'].map((level) => vi.spyOn(console, level).mockImplementation(noop));
    const { send } = receiving({ onProblem: undefined });
    for (const key of [secret, secret, otherSecret, otherSecret]) await send(boom, { key });
    expect([error.mock.calls.length, warn.mock.calls.length]).toEqual([2, 1]);
  });

  test("the log of a handler's error names the event, whatever its id holds", async () => {
    const error = vi.spyOn(console, 'error').mockImplementation(noop);
    await receiving({ ...withInbox(), onProblem: undefined }).send(() => Promise.reject(new Error('no stock')), {
      id: 'msg_%c',
    });
    expect(format(...error.mock.lastCall)).toContain(
      '500 handler_failed {"source":"billing","id":"msg_%c"}: Error: no stock',
    );
  });

  test('a broken hook does not change the answer', async () => {
    const error = vi.spyOn(console, 'error').mockImplementation(noop);
    expect((await receiving({ onOutcome: async () => boom() }).send(noop)).status).toBe(200);
    await expect.poll(() => error.mock.calls.length).toBe(1);
  });
});

test.each([
  [{ secret: undefined }, /secret/],
  [{ inbox: withInbox().inbox }, /`source`/],
  [{ source: 'billing' }, /without `inbox`/],
  [{ inbox: {}, source: 'billing' }, /not an inbox/],
  [{ resolve: noop }, /either/],
  [{ ...withInbox(), secret: undefined, resolve: noop }, /Return `source`/],
  [{ ...withInbox(), scheme: discordInteractions, secret: 'ab'.repeat(32), mode: 'store' }, /own answer/],
  [{ ...withInbox(), leaseSeconds: 0 }, /leaseSeconds/],
  [{ maxBodyBytes: '1mb' }, /maxBodyBytes/],
])('a mistake in the options throws at construction: %#', (options, message) => {
  expect(() => createReceiver({ secret, ...options })).toThrow(message);
});

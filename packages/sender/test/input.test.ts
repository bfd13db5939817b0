import { createSender } from '@hookseal/sender';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { expect, test } from 'vitest';
import { MASTER_KEY, openSender, tenant } from './support/harness.js';
import { sqlite } from './support/stores.js';

const circular = { hunter2: {} };
circular.hunter2.back = circular;
let deep = {};
for (let level = 0; level < 100_000; level++) deep = { deep };

test.each([
  [{ tenant: ' ' }, /tenant: must not be empty/],
  [{ tenant: 'x'.repeat(256) }, /tenant: .*255/],
  [{ tenant: '\ud800' }, /tenant: .*broken Unicode/],
  [{ type: 'order.*' }, /type: must be/],
  [{ type: 'a"b' }, /type: must be/],
  [{ data: undefined }, /exactly one of data, json and body/],
  [{ json: '{}' }, /exactly one of data, json and body/],
  [{ data: undefined, json: '1,"type":"hunter2"' }, /not one valid JSON value/],
  [{ data: undefined, json: '"\ud800"' }, /surrogate/],
  [{ data: { id: 1n } }, /BigInt/],
  [{ data: circular }, /circular/],
  [{ data: deep }, /nested too deeply/],
  [{ data: () => {} }, /it is a function/],
  [{ data: { hunter2: [0 / 0] } }, /NaN or Infinity/],
  [{ data: { items: new Map([['hunter2', 1]]) } }, /Map/],
  [{ data: [new Set([1])] }, /Set/],
  [{ data: Promise.resolve(1) }, /Promise/],
  [{ data: { at: new Date('hunter2') } }, /invalid Date/],
  [{ data: { toJSON: () => JSON.parse('hunter2') } }, /toJSON/],
  [{ payload: {} }, /payload/],
])('send() names what is wrong with an event: %#', async (change, message) => {
  const { sender } = openSender(await sqlite.create());
  const error = await sender.send({ tenant, type: 'a', data: {}, ...change }).catch((thrown) => thrown);
  expect(error).toMatchObject({ code: 'invalid_input', message: expect.stringMatching(message) });
  expect(error.message).not.toContain('hunter2');
});

test.each([
  [{ masterKeys: [] }, /masterKeys: needs at least one/],
  [{ masterKeys: [undefined] }, /masterKeys.0: is missing.* must be the base64 of 32 random bytes/],
  [{ masterKeys: [' '] }, /masterKeys.0: is missing/],
  [{ masterKeys: ['ab'.repeat(32)] }, /masterKeys.0: must be the base64 of 32 random bytes/],
  [{ masterKeys: MASTER_KEY }, /masterKeys: must be an array/],
  [{ store: undefined }, /store: must be a store/],
  [{ timeoutSeconds: Number.NaN }, /timeoutSeconds/],
  [{ timeout: 5 }, /timeout/],
  [{ retry: { delaysSeconds: [1e18] } }, /retry.delaysSeconds.0/],
  [{ concurrency: { tenant: 0 } }, /concurrency.tenant/],
])('createSender() names a bad option: %#', (change, message) => {
  const create = () => createSender({ store: sqliteStore({ path: ':memory:' }), masterKeys: [MASTER_KEY], ...change });
  expect(create).toThrow(expect.objectContaining({ code: 'invalid_option', message: expect.stringMatching(message) }));
});

test('a master key pasted with a BOM and a line ending is accepted', async () => {
  const { sender } = openSender(await sqlite.create(), { masterKeys: [`\uFEFF${MASTER_KEY}\r\n`] });
  await expect(sender.migrate()).resolves.toBeUndefined();
});

test('sqliteStore() refuses a path that names no file, or one that it cannot open', () => {
  expect(() => sqliteStore({ path: '' })).toThrow(/path: must name a file/);
  expect(() => sqliteStore({})).toThrow(/path/);
  expect(() => sqliteStore({ path: '/no/such/folder/a.db' })).toThrow(/could not open .*directory does not exist/);
});

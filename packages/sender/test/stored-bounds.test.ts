import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sqliteStore } from '@hookseal/sender/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { checkStored } from '../src/api/check-events.js';
import { misfitOf } from '../src/api/json-schema.js';
import { internalsOf } from '../src/internal.js';
import { events, MASTER_KEY, OTHER_MASTER_KEY, openSender, tenant, times } from './support/harness.js';
import { onEveryStore } from './support/stores.js';

onEveryStore((kind) => {
  test("a re-wrap covers an import's records", async () => {
    const database = await kind.create();
    const open = (...masterKeys) => openSender(database, { masterKeys }).sender;
    const { imports } = internalsOf(open(MASTER_KEY));
    for (const name of ['a', 'b', 'c']) await imports.remember('apps', name, { name });
    const both = open(OTHER_MASTER_KEY, MASTER_KEY);
    let [cursor, rewrapped] = [null, 0];
    do {
      const page = await both.keys.rewrap({ cursor, limit: 2 });
      [cursor, rewrapped] = [page.nextCursor, rewrapped + page.rewrapped];
    } while (cursor);
    const baselines = await internalsOf(open(OTHER_MASTER_KEY)).imports.baselines('apps');
    expect([rewrapped, ...baselines.values()]).toEqual([3, { name: 'a' }, { name: 'b' }, { name: 'c' }]);
  });

  test('a tenant keeps its newest 1,000 answers, and the keys of older ones stay taken', async () => {
    const { sender } = openSender(await kind.create());
    const { claimKey } = internalsOf(sender).access;
    const keep = async (key, owner = tenant) => (await claimKey(key, 'r')).keep(key, { tenant: owner, eventIds: [] });
    await keep('other', 'globex');
    await keep('none', null);
    await keep('oldest');
    await keep('next');
    for (let round = 0; round < 9; round++) await Promise.all(times(111, (n) => keep(`${round} ${n}`)));
    await sender.prune();
    const states = await Promise.all(['other', 'none', 'oldest', 'next'].map((key) => claimKey(key, 'r')));
    expect(states.map(({ state }) => state)).toEqual(['answered', 'answered', 'too_large', 'answered']);
  });

  test('a uid that is taken fails only its own call of a shared commit', async () => {
    const { sender } = openSender(await kind.create());
    const calls = [
      { uid: 'u', idempotencyKey: 'k' },
      { uid: 'u' },
      { tags: ['t', 't'] },
      { uid: 'v', idempotencyKey: 'k' },
    ];
    const results = await Promise.allSettled([...calls, calls[0]].map((more) => sender.send(events(1, more)[0])));
    const refused = 'idempotency_conflict';
    const outcomes = results.map(({ value, reason }) => reason?.code ?? value.duplicate ?? 'new');
    expect(outcomes).toEqual(['new', refused, 'new', refused, true]);
  });

  test('replayMissing() sends no event before its time', async () => {
    const { sender } = openSender(await kind.create());
    const deliverAt = new Date(Date.now() + 3_600_000);
    await sender.sendMany(events(1, { deliverAt }));
    const { endpoint } = await sender.endpoints.create({ tenant, url: 'http://127.0.0.1:1' });
    await sender.deliveries.replayMissing({ tenant, endpointId: endpoint.id, since: new Date(0) });
    expect((await sender.deliveries.list({ tenant })).items).toMatchObject([{ nextAttemptAt: deliverAt }]);
  });
});

test("someone else's server.db does not keep a migrated store from opening", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hookseal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const _ of times(2, String)) {
    const store = sqliteStore({ path: join(folder, 'hookseal.db') });
    await store.migrate().finally(store.close);
    writeFileSync(join(folder, 'server.db'), 'not a database', { flag: 'a' });
  }
  expect(readFileSync(join(folder, 'server.db'), 'utf8')).toBe('not a database'.repeat(2));
});

test.each([
  [{ multipleOf: 0.01 }, [19.99, 0, -0.07, 12_345_678_901.23], [19.999, 1e-9]],
  [{ multipleOf: 1e7 }, [2e7], [1e7 + 1]],
  [
    { uniqueItems: true },
    [[1, '1', [1], { 0: 1 }], times(90_000, (n) => ({ n }))],
    [
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
    ],
  ],
  [{ uniqueItems: false }, [[1, 1]], []],
  [{ format: 'url' }, ['https://example.com/a?b'], ['example.com', `http://${'a:'.repeat(500_000)} `]],
])('%j is decided rightly, and in linear time', (schema, fitting, others) => {
  const fits = (value) => !misfitOf(schema, value);
  expect([fitting.every(fits), others.some(fits)]).toEqual([true, false]);
});

test("a recursive schema gets a bounded time for all of a call's events", () => {
  const branch = { type: 'object', properties: { a: { $ref: '#' } } };
  const schema = { anyOf: [{ allOf: [branch, false] }, branch, { const: 1 }] };
  const entries = new Map([['a', { enforced: true, schema }]]);
  const check = (count, depth) => {
    const body = Buffer.from(`{"data":${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}}`);
    const undecided = times(count, (index) => ({ index, isRaw: false }));
    checkStored({ entries, enforces: true }, false, events(count, { body }), undecided, { label: String });
  };
  check(100, 3);
  expect(() => check(1, 60)).toThrow('takes too long');
  expect(() => check(1000, 18)).toThrow('takes too long');
});

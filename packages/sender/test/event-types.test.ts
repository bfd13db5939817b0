import { execFileSync } from 'node:child_process';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { holdTime } from '../../../test-support/time.js';
import { createSender } from '../src/index.js';
import { MASTER_KEY, openSender, tenant, times } from './support/harness.js';
import { openStore } from './support/open-store.js';
import { onBothStores, postgres, sqlite } from './support/stores.js';

const type = 'order.paid';
const schema = { type: 'object', required: ['total'], properties: { total: { type: 'number' } } };
const [fits, misfit] = [1, 'much'].map((total) => ({ tenant, type, data: { total } }));
const MISMATCH = { code: 'invalid_input', rule: 'schema_mismatch' };

async function twoSenders(kind, options?) {
  const database = await kind.create();
  const [one, two] = times(2, () => openSender(database, options).sender);
  await one.migrate();
  await two.migrate();
  return { database, one, two };
}

onBothStores((kind) => {
  test('entries are put, listed by name, replaced and deleted, in any letter case', async () => {
    const { one, two } = await twoSenders(kind);
    const entry = { type, description: 'Paid.\nIn full.', schema, examples: [fits.data], metadata: { team: 'é' } };
    const [first] = await one.eventTypes.putMany([entry, { type: 'B', hidden: true }]);
    expect(await two.eventTypes.list()).toMatchObject([{ type: 'B', hidden: true, schema: null }, first]);
    expect(first).toMatchObject({ ...entry, source: 'store', enforced: true });

    await expect(two.eventTypes.put({ type: 'b', ifAbsent: true })).rejects.toMatchObject({ code: 'conflict' });
    await two.eventTypes.put({ type: 'Order.Paid', ifRevision: first.revision });
    await expect(one.eventTypes.put({ type, ifRevision: first.revision })).rejects.toMatchObject({ code: 'conflict' });
    expect(await one.eventTypes.get({ type })).toMatchObject({ schema: null, createdAt: first.createdAt });
    expect(await one.eventTypes.delete({ type: ' b ' })).toMatchObject({ type: 'B' });
    await expect(two.eventTypes.get({ type: 'B' })).rejects.toMatchObject({ code: 'not_found' });
  });

  test('a stored schema holds for data and json as they are sent, and not for a raw body', async () => {
    const { one, two } = await twoSenders(kind);
    await one.eventTypes.put({
      type,
      schema: { ...schema, properties: { ...schema.properties, at: { type: 'string' } } },
    });
    for (const sender of [one, two]) {
      await expect(sender.send(misfit)).rejects.toMatchObject({ ...MISMATCH, issues: [{ path: ['data', 'total'] }] });
      await expect(sender.send({ tenant, type: 'ORDER.paid', json: '{}' })).rejects.toMatchObject(MISMATCH);
      await expect(sender.sendMany([fits, misfit])).rejects.toMatchObject({ issues: [{ path: [1, 'data', 'total'] }] });
      await sender.send({ tenant, type, data: { total: 1, at: new Date() } });
      await sender.send({ tenant, type, body: '{}' });
      await sender.send({ ...misfit, type: 'unlisted' });
    }
    expect((await one.events.list({ tenant })).items).toHaveLength(6);
  });

  test('a change holds in another process after a second, and calls that wait for it keep their order', async () => {
    const { database, one, two } = await twoSenders(kind);
    const advance = holdTime();
    await two.send(misfit);
    await one.eventTypes.put({ type, schema });
    // Nothing is read for each event, so the change is not seen yet.
    await two.send(misfit);
    advance(1000);
    const calls = times(20, (total) => two.send(total % 7 === 3 ? misfit : { ...fits, data: { total } }));
    const results = await Promise.allSettled(calls);
    expect(results.flatMap(({ status }, at) => (status === 'rejected' ? at : []))).toEqual([3, 10, 17]);
    const rows = await database.query('select id from hookseal_events order by seq');
    expect(rows.slice(2)).toEqual(results.flatMap(({ value }) => value ?? []));

    await one.eventTypes.delete({ type });
    await one.send(misfit);
    advance(1000);
    await two.send(misfit);
  });

  test('a filter is refused only if every type that it could meet has a schema that rules it out', async () => {
    const { one, two } = await twoSenders(kind);
    await one.eventTypes.putMany([
      { type, schema },
      { type: 'noted', schema, enforced: false },
    ]);
    const create = (events, total = 'much') =>
      two.endpoints.create({ tenant, pull: true, events, filter: { data: { total } } });
    await expect(create([type])).rejects.toMatchObject({ issues: [{ path: ['filter'] }] });
    await create([type], 5);
    for (const other of ['order.*', 'noted']) await create([type, other]);
    const { endpoint } = await create([type, 'unlisted']);
    await expect(two.endpoints.update({ tenant, id: endpoint.id, events: [type] })).rejects.toThrow(
      'can match no event',
    );
  });
});

test('sendSync() learns of a stored schema through the transaction', async () => {
  const { database, one, two } = await twoSenders(sqlite);
  await one.eventTypes.put({ type, schema });
  const db = new Sqlite(database.config.sqlite.path);
  onTestFinished(() => void db.close());
  const send = db.transaction((event) => two.sendSync(event, { tx: db }));
  expect(() => send(misfit)).toThrow('sendSync(): data/total must be number');
  const { id } = send(fits);
  expect(await database.query('select id from hookseal_events')).toEqual([{ id }]);
});

describe.skipIf(postgres.missing)('in a PostgreSQL transaction', () => {
  async function begin({ url }, how = '') {
    const tx = new pg.Client(url);
    await tx.connect();
    onTestFinished(() => tx.end());
    await tx.query(`begin ${how}; select 1`);
    return tx;
  }

  test('a stored schema holds with no connection but that of the transaction', async () => {
    const { database, one } = await twoSenders(postgres);
    await one.eventTypes.put({ type, schema });
    const nowhere = new URL(database.url);
    nowhere.pathname = '/no_such_database';
    const { sender } = openSender({
      config: { postgres: { ...database.config.postgres, connectionString: `${nowhere}` } },
    });
    const tx = await begin(database);
    await expect(sender.send(misfit, { tx })).rejects.toMatchObject(MISMATCH);
    const { id } = await sender.send(fits, { tx });
    await tx.query('commit');
    expect(await database.query('select id from hookseal_events')).toEqual([{ id }]);
  });

  test('an old snapshot does not hide a change from other calls', async () => {
    const { database, one, two } = await twoSenders(postgres);
    const tx = await begin(database, 'isolation level repeatable read');
    await one.eventTypes.put({ type, schema });
    await tx.query('select pg_sleep(1)');
    await two.send(fits, { tx });
    await expect(two.send(misfit)).rejects.toMatchObject(MISMATCH);
    await tx.query('rollback');
  });
});

test('code wins over the store, and with it only listed types are sent', async () => {
  const database = await sqlite.create();
  await openSender(database).sender.eventTypes.putMany([
    { type, schema: { type: 'null' } },
    { type: 'added', schema },
  ]);
  const paid = z.object({ total: z.number(), at: z.date().optional(), currency: z.string().default('EUR') });
  const catalog = { [type]: { schema: paid, description: 'Paid.', examples: [{ total: 1 }] }, bare: z.string() };
  const { sender } = openSender(database, { catalog });

  await sender.send(fits);
  await sender.send({ ...fits, type: 'added' });
  await sender.endpoints.create({ tenant, pull: true, events: ['added', type] });
  for (const each of [type, 'added'])
    await expect(sender.send({ ...misfit, type: each })).rejects.toMatchObject(MISMATCH);
  await expect(sender.send({ tenant, type: 'other', body: '' })).rejects.toThrow(
    "other is not in the sender's catalog",
  );
  expect(await sender.eventTypes.list()).toMatchObject([
    { type: 'added', source: 'store' },
    { type: 'bare', source: 'code', schema: { type: 'string' } },
    {
      type,
      description: 'Paid.',
      examples: [{ total: 1, currency: 'EUR' }],
      schema: { required: ['total', 'currency'] },
    },
  ]);
  for (const call of ['put', 'delete'])
    await expect(sender.eventTypes[call]({ type })).rejects.toThrow('defined in code');
});

test('an example in code that does not fit stops the sender from being made', async () => {
  const store = openStore((await sqlite.create()).config);
  onTestFinished(() => store.close());
  const catalog = { a: { schema: z.number(), examples: [1, 'two'] } };
  expect(() => createSender({ store, masterKeys: [MASTER_KEY], catalog })).toThrow(
    'catalog.a.examples.1: does not fit',
  );
});

test.each([
  [{ schema, examples: [fits.data, misfit.data] }, 'examples.1.total: must be number'],
  [{ examples: times(21, () => 1) }, 'examples: must have at most 20 items'],
  [{ examples: ['x'.repeat(2 ** 20)] }, 'over the limit of 1048576'],
  [{ examples: [JSON.parse(`${'['.repeat(300)}${']'.repeat(300)}`)] }, 'more than 200 levels'],
  [{ description: '\u001b[2J' }, 'control characters'],
])('a bad entry is refused by name (%#)', async (entry, cause) => {
  const { sender } = openSender(await sqlite.create());
  await expect(sender.eventTypes.putMany([{ type: 'fine' }, { type, ...entry }])).rejects.toThrow(cause);
  expect(await sender.eventTypes.list()).toEqual([]);
});

test('the catalog holds 5,000 entries, and a full one can still be changed', async () => {
  const { sender } = openSender(await sqlite.create());
  await sender.eventTypes.putMany(times(5000, (at) => ({ type: `t${at}` })));
  await expect(sender.eventTypes.put({ type })).rejects.toThrow('at most 5000 event types');
  expect(await sender.eventTypes.put({ type: 't1', schema })).toMatchObject({ schema });
});

test('an error shows no key that could be data', async () => {
  const { sender } = openSender(await sqlite.create());
  await sender.eventTypes.put({ type, schema: { additionalProperties: { type: 'number' } } });
  await expect(sender.send({ tenant, type, data: { 'ada@example.com': '' } })).rejects.toThrow('data/* must be number');
});

test('refused input has an issue for each field, in plain words', async () => {
  const { sender } = openSender(await sqlite.create());
  const input = { events: [], description: 5, maxConcurrency: 0, retry: { delaysSeconds: ['1'] }, evnets: 1 };
  const { message, issues } = await sender.endpoints.create(input).catch((error) => error);
  expect(Object.fromEntries(issues.map((issue) => [issue.path.join('.'), issue.message]))).toEqual({
    tenant: 'is required',
    events: "needs at least one filter; ['*'] selects every type",
    description: 'must be text',
    maxConcurrency: 'must be at least 1',
    'retry.delaysSeconds.0': 'must be a number',
    evnets: 'is not a known field',
  });
  expect(message).toBe(`endpoints.create(): events: ${issues[0].message}`);
});

test('Ajv is loaded for the first schema, and RE2 for the first pattern', () => {
  const program = `
    import { createRequire } from 'node:module';
    import { checkSchema } from ${JSON.stringify(new URL('../src/api/json-schema.ts', import.meta.url))};
    const files = () => Object.keys(createRequire(import.meta.url).cache).join();
    const loaded = () => ['ajv', 're2js'].filter((name) => files().includes('/' + name + '/'));
    const after = (schema) => (checkSchema(schema, ''), loaded());
    console.log(JSON.stringify([loaded(), after({ type: 'string' }), after({ pattern: 'a' })]));`;
  const output = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', program]);
  expect(JSON.parse(output)).toEqual([[], ['ajv'], ['ajv', 're2js']]);
});

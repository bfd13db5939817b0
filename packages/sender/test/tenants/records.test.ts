import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { internalsOf } from '../../src/internal.js';
import { clock, everything, openSender, scenario, startSink, tenant, times } from '../support/harness.js';
import { onBothStores, postgres, sqlite } from '../support/stores.js';

const event = (tenant) => ({ tenant, type: 'a', data: {} });
const namesOf = (items) => items.map(({ tenant }) => tenant);
const conflict = { code: 'conflict' };

async function open(kind, options?) {
  const database = await kind.create();
  const { sender } = openSender(database, options);
  await sender.migrate();
  return { database, sender, tenants: sender.tenants, ...internalsOf(sender).tenants };
}

onBothStores((kind) => {
  test('an endpoint, an event, a key, a link or a suspension makes a record, and a refused call makes none', async () => {
    const time = clock();
    const { sender, tenants, tenantByAlias, database } = await open(kind, { now: time.now });
    await sender.endpoints.create({ tenant: 'a', pull: true });
    for (const _ of times(3, String)) await sender.send(event('b'));
    await sender.apiKeys.create({ tenant: 'c', name: 'backend', scopes: ['events:write'] });
    await sender.portalLinks.create({ tenant: 'd' });
    await tenants.suspend({ tenant: 'e', reason: 'Unpaid' });
    await expect(sender.endpoints.create({ tenant: 'f' })).rejects.toThrow(/url/);
    expect(namesOf(await database.query('select tenant from hookseal_first_uses order by seq'))).toEqual([...'bcde']);

    const at = new Date(time.now());
    time.advance(60);
    const id = expect.stringMatching(/^app_[0-9a-f]{32}$/);
    const record = {
      tenant: 'b',
      name: 'b',
      uid: 'b',
      id,
      metadata: {},
      rateLimit: null,
      createdAt: at,
      updatedAt: at,
    };
    expect(await tenants.get({ tenant: 'b' })).toEqual(record);
    expect(await tenantByAlias('c')).toBe('c');
    const { items } = await tenants.list();
    expect(namesOf(items)).toEqual([...'abcde']);
    expect(items[1]).toEqual({ ...record, endpoints: 0, failingEndpoints: 0, pausedEndpoints: 0, pending: 0 });
    await expect(tenants.get({ tenant: 'f' })).rejects.toMatchObject({ code: 'not_found' });
    await sender.send(event('b'));
    expect(await database.query('select * from hookseal_first_uses')).toEqual([]);
  });

  test('an update changes only what is given, and makes the record if need be', async () => {
    const { tenants } = await open(kind);
    const settings = {
      name: 'Acme $1',
      metadata: { plan: 'gold' },
      uid: 'A-1',
      rateLimit: { limit: 5, windowSeconds: 1 },
    };
    const made = await tenants.update({ tenant, ...settings });
    expect(await tenants.update({ tenant })).toMatchObject({ ...settings, id: made.id });
    const cleared = await tenants.update({ tenant, metadata: null, uid: null, rateLimit: null });
    expect([cleared.name, cleared.metadata, cleared.uid, cleared.rateLimit]).toEqual([settings.name, {}, null, null]);
  });

  test('no id or uid names two tenants', async () => {
    const { sender, tenants, tenantByAlias } = await open(kind);
    await tenants.create({ id: 'app_One', uid: 'one' });
    await sender.send(event('used'));
    for (const taken of ['app_One', 'one', 'used']) {
      await expect(tenants.create({ tenant: 'other', id: taken })).rejects.toMatchObject(conflict);
      await expect(tenants.create({ tenant: 'other', uid: taken })).rejects.toMatchObject(conflict);
      await expect(tenants.update({ tenant: 'other', uid: taken })).rejects.toMatchObject(conflict);
    }
    await expect(tenants.create({ tenant: 'used' })).rejects.toMatchObject(conflict);
    await sender.send(event('app_One'));
    expect((await tenants.get({ tenant: 'app_One' })).uid).toBe(null);
    const aliases = ['app_One', 'one', 'ONE', 'other', '\0', ''];
    expect(await Promise.all(aliases.map(tenantByAlias))).toEqual(['one', 'one', ...times(4, () => undefined)]);
    const rivals = await Promise.allSettled(times(4, () => tenants.create({ uid: 'raced' })));
    expect(rivals.flatMap(({ reason }) => reason?.code ?? [])).toEqual(times(3, () => 'conflict'));
    const long = await tenants.create({ uid: 'x'.repeat(256) });
    expect(await tenantByAlias(long.uid)).toBe(long.id);
  });

  test('a uid that passes to a new tenant takes nothing along, and every process sees that at once', async () => {
    const { database, sender, tenants } = await open(kind);
    const { tenantByAlias } = internalsOf(openSender(database).sender).tenants;
    await tenants.create({ uid: 'shop' });
    await sender.endpoints.create({ tenant: 'shop', pull: true });
    expect(await tenantByAlias('shop')).toBe('shop');
    await tenants.update({ tenant: 'shop', uid: 'old-shop' });
    expect(await tenantByAlias('shop')).toBeUndefined();
    const heir = await tenants.create({ uid: 'shop' });
    expect([heir.tenant, await tenantByAlias('shop'), await tenantByAlias('old-shop')]).toEqual([
      heir.id,
      heir.id,
      'shop',
    ]);
    expect((await sender.endpoints.list({ tenant: heir.tenant })).items).toEqual([]);
  });

  test('an erased tenant starts again with a new record', async () => {
    const { sender, tenants, tenantByAlias } = await open(kind);
    await sender.send(event(tenant));
    const { id } = await tenants.update({ tenant, name: 'Acme Corp' });
    await tenants.erase({ tenant });
    expect([await tenantByAlias(id), await tenantByAlias(tenant), (await tenants.list()).items]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    await sender.send(event(tenant));
    expect(await tenants.get({ tenant })).toMatchObject({ name: tenant, id: expect.not.stringContaining(id) });
  });

  test('tenants are sorted and found as people would expect', async () => {
    const { tenants, tenantRecords } = await open(kind);
    const names = ['100%', 'Acme Corp', 'École', 'eden', 'Ørsted', 'Shop 9', 'shop 10', 'Straße', 'Zoo', 'Ωμέγας'];
    for (const [at, name] of [...names.entries()].reverse()) await tenants.create({ tenant: `t_${at}`, name });
    const found = async (request) => (await everything(tenants.list, { limit: 3, ...request })).map(({ name }) => name);
    expect(await found({})).toEqual(names);
    const searches = {
      ørsted: 4,
      ORSTED: 4,
      ecole: 2,
      'E\u0301cole': 2,
      corp: 1,
      ' corp  acme': 1,
      strasse: 7,
      '%': 0,
      T_8: 8,
      ΩΜΕΓΑΣ: 9,
    };
    for (const [search, at] of Object.entries(searches)) expect(await found({ search })).toEqual([names[at]]);
    expect(await found({ search: 'shop', prefix: 'T_6' })).toEqual(['shop 10']);
    expect(await found({ search: 'z_o' })).toEqual([]);

    const newest = await everything(tenantRecords, { limit: 4, order: 'desc' });
    expect(newest.map(({ name }) => name)).toEqual(names);
    const { nextCursor: cursor } = await tenants.list({ limit: 2 });
    await tenants.erase({ tenant: 't_1' });
    expect((await tenants.list({ cursor, limit: 1 })).items).toMatchObject([{ name: 'École' }]);
  });

  test('. and .. are refused for a new tenant, and one that is stored goes on working', async () => {
    const { database, sender, tenants } = await open(kind);
    const uses = (tenant) => [
      () => sender.send(event(tenant)),
      () => sender.endpoints.create({ tenant, pull: true }),
      () => sender.portalLinks.create({ tenant }),
      () => tenants.update({ tenant, name: 'Dots' }),
    ];
    for (const use of [
      ...uses('.'),
      ...uses('..'),
      () => tenants.create({ tenant: '.' }),
      () => tenants.create({ uid: '..' }),
    ]) {
      await expect(use()).rejects.toMatchObject({ code: 'invalid_input', message: expect.stringContaining('. or ..') });
    }
    await database.query("insert into hookseal_first_uses (tenant, used_at) values ('..', 1)");
    for (const use of uses('..')) await use();
    expect((await tenants.list()).items).toMatchObject([{ tenant: '..', name: 'Dots', endpoints: 1 }]);
  });

  test("a record's rate limit holds over all of a tenant's endpoints, and follows another process's changes", async () => {
    const rateLimits = { tenant: { limit: 100, windowSeconds: 3600 } };
    // The clock stands still while the low limit holds, so that no permit comes too late to be used.
    let { now } = clock();
    const { database, sender, sink, send, arrivals } = await scenario(kind, { rateLimits, now: () => now() });
    const { tenants } = openSender(database).sender;
    await tenants.update({ tenant, rateLimit: { limit: 3, windowSeconds: 3600 } });
    await sender.endpoints.create({ tenant, url: sink.url });
    const isHeld = async () =>
      (await sender.deliveries.list({ tenant })).items.some(({ reason }) => reason === 'rate_limited');
    for (const _ of times(4, String)) await send();
    await expect.poll(isHeld).toBe(true);
    await arrivals(3);
    now = Date.now;
    await tenants.update({ tenant, rateLimit: null });
    await arrivals(8);
  });
});

test("a first use in the caller's SQLite transaction counts only if that commits", async () => {
  const { database, sender, tenants } = await open(sqlite);
  const tx = new Sqlite(database.config.sqlite.path);
  onTestFinished(() => void tx.close());
  for (const end of ['commit', 'rollback']) {
    tx.exec('begin immediate');
    sender.sendSync(event(`event ${end}`), { tx });
    sender.endpoints.createSync({ tenant: `endpoint ${end}`, pull: true }, { tx });
    tx.exec(end);
  }
  expect(namesOf((await tenants.list()).items)).toEqual(['endpoint commit', 'event commit']);
});

describe.skipIf(postgres.missing)('PostgreSQL', () => {
  test('open transactions that each use a new tenant wait for no one, and nothing waits for them', async () => {
    const { database, sender, tenants } = await open(postgres);
    const { url } = await startSink();
    const clients = times(3, () => new pg.Client(database.url));
    for (const [at, tx] of clients.entries()) {
      await tx.connect();
      onTestFinished(() => tx.end());
      await tx.query('begin');
      await sender.send(event(tenant), { tx });
      await sender.endpoints.create({ tenant: `own ${at}`, url }, { tx });
    }
    expect((await tenants.list()).items).toEqual([]);
    await sender.send(event(tenant));
    const { id } = await tenants.update({ tenant, name: 'Acme Corp' });
    for (const [at, tx] of clients.entries()) await tx.query(at === 1 ? 'rollback' : 'commit');
    expect((await tenants.list()).items).toMatchObject([
      { id, name: 'Acme Corp' },
      { tenant: 'own 0' },
      { tenant: 'own 2' },
    ]);
  });
});

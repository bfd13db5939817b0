import { expect, test } from 'vitest';
import { insertAuditEntry } from '../src/store/records/audit.js';
import { clock, everything, openSender, scenario, tenant } from './support/harness.js';
import { openStore } from './support/open-store.js';
import { onEveryStore } from './support/stores.js';

const jane = { kind: 'session', id: 'user_1', label: 'Jane "100%"' };

onEveryStore((kind) => {
  test('the sender logs its own disabling, with a URL that holds no secret', async () => {
    const { sender, sink, send, until, ref } = await scenario(kind, { answer: () => 410 });
    const { origin } = new URL(sink.url);
    await sender.endpoints.update({ ...ref, url: `${origin}/hooks/T0secretT0secretT0secret1234?token=secret` });
    await until(await send(), { status: 'dead' });
    await expect
      .poll(async () => (await sender.audit.list({ tenant })).items)
      .toMatchObject([
        {
          actor: { kind: 'sender' },
          action: 'endpoint.disable_gone',
          target: ref.id,
          targetName: `${origin}/hooks/…1234?…`,
        },
      ]);
  });

  test('entries are found by action, actor, target and time, across reads of a long log', async () => {
    const time = clock(1_800_000_000_000);
    const database = await kind.create();
    const store = openStore(database.config);
    const { sender } = openSender(database, { store, now: time.now });
    const add = async (action, target, more) => {
      await sender.audit.add({ tenant, actor: jane, action, target, ...more });
      time.advance(1);
    };
    await add('endpoint.pause', 'a', { targetName: 'https://Shop.example/hook' });
    const filler = { tenant, actor: { kind: 'admin', id: null, label: null }, action: 'endpoints.x', target: 'x' };
    await store.database.batch((sql) => [insertAuditEntry(sql, filler, time.now())]);
    const columns = ['id', 'at', 'tenant', 'actor', 'action', 'target'];
    const doubling = (sql) =>
      sql
        .insertInto('hookseal_audit')
        .columns(columns)
        .expression(sql.selectFrom('hookseal_audit').select(columns).where('target', '=', 'x'));
    for (let round = 0; round < 16; round++) await store.database.batch((sql) => [doubling(sql)]);
    time.advance(1);
    await add('key.rotate', 'b');
    await add('endpoint.resume', 'c', { actor: { kind: 'key', id: 'ak_1', label: 'Jane 100' } });
    await add('endpoint.pause', 'd', { tenant: 'globex' });

    const found = async (query) =>
      (await everything(sender.audit.list, { tenant, limit: 1, ...query })).map(({ target }) => target);
    expect(await sender.audit.list({ target: 'a' })).toEqual({ items: [], nextCursor: expect.any(String) });
    expect(await found({ action: 'Endpoint' })).toEqual(['c', 'a']);
    expect(await found({ action: 'endpoint.pause', tenant: undefined })).toEqual(['d', 'a']);
    expect(await found({ target: 'shop.EXAMPLE' })).toEqual(['a']);
    const recent = { since: new Date(1_800_000_002_000) };
    expect(await found({ ...recent, actor: '"100%' })).toEqual(['b']);
    expect(await found({ ...recent, actor: 'ak_1' })).toEqual(['c']);
    expect(await found({ ...recent, actor: 'label' })).toEqual([]);
    expect(await found({ ...recent, actorKind: 'key' })).toEqual(['c']);
    expect(await found({ ...recent, until: new Date(1_800_000_003_000) })).toEqual(['b']);
  });

  test("a key has its name, its maker and its secret's ending", async () => {
    const { sender, ref } = await scenario(kind, { start: false });
    const owner = { tenant, endpointId: ref.id };
    const { id, secret } = await sender.keys.prepare({ ...owner, name: ' Spring ', createdBy: jane });
    const keys = await sender.keys.list(owner);
    expect(keys.find((key) => key.id === id)).toMatchObject({
      name: 'Spring',
      createdBy: jane,
      lastFour: secret.slice(-4),
    });
    expect(keys.find((key) => key.id !== id)).toMatchObject({
      name: null,
      createdBy: null,
      lastFour: expect.any(String),
    });
  });
});

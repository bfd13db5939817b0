import { expect, test } from 'vitest';
import { previewOf, textFinder } from '../src/model/payload-text.js';
import { clock, OTHER_MASTER_KEY, openSender, scenario, tenant, times } from './support/harness.js';
import { onBothStores, sqlite } from './support/stores.js';

test.each([
  ['{"name":"Z\\u00dcRICH"}', 'zürich', 'ZÜRICH'],
  ['{"name":"Zürich"}', 'Z\\u00fcrich', 'Zürich'],
  ['{"name":"Zu\u0308rich"}', 'zürich', 'Zürich'],
  ['{"url":"a\\/b"}', ' “A/B”, ', 'a/b'],
  ['{"say":"a \\"b\\" c"}', 'a "b" c', 'a "b" c'],
  ['{"mood":"\\ud83d\\ude00"}', '😀', '😀'],
  ['{"inner":"{\\"a\\":\\"\\\\u00e9t\\\\u00e9\\"}"}', 'ÉTÉ', 'été'],
  ['{"path":"C:\\\\new"}', 'c:\\new', 'C:\\new'],
  ['{"İİİ":1,"id":42}', '"id": 42', 'id":42'],
  ['{"city":"ΟΔΟΣ"}', 'οδος', 'ΟΔΟΣ'],
  ['<a>C:\\new</a>', 'new', 'new'],
  ['{"text":"it\\u2019s"}', '2019', undefined],
  ['{"id":"abc"}', 'a.c', undefined],
])('in %s, %s is found as %s', async (body, text, match) => {
  expect((await textFinder(text)(Buffer.from(body)))?.match).toBe(match);
});

test('text is found wherever the pieces of a large body meet', async () => {
  for (const edge of [128 * 1024, 132 * 1024]) {
    for (let at = edge - 16; at < edge + 4; at++) {
      const body = Buffer.from(`"${'x'.repeat(at)}\\u00e9t\\u00e9${'y'.repeat(9000)}"`);
      expect((await textFinder('été')(body))?.match).toBe('été');
      expect(await textFinder('00e9t')(body)).toBeUndefined();
    }
  }
});

test('a preview is one short line', () => {
  expect(previewOf(Buffer.from(`a\r\n b${'😀'.repeat(500)}`))).toBe(`a b${'😀'.repeat(78)}…`);
  expect(previewOf(Buffer.from([0xff, 0]))).toBeNull();
});

onBothStores((kind) => {
  test('each name finds its object, as it is pasted, and only for its own tenant', async () => {
    const { sender, send, deliveryOf, endpoint } = await scenario(kind, { start: false, endpoint: { uid: 'Shop' } });
    const names = { uid: 'u-1', tags: ['vip'], idempotencyKey: '"quoted"', orderingKey: 'line' };
    const id = await send({}, names);
    const theirs = await send({}, { tenant: 'other', ...names });
    const found = async (text, scope = { tenant }) =>
      (await sender.events.lookUp({ ...scope, text })).items.map(
        (match) => `${match.kind} ${match.matchedBy} ${match.id}`,
      );
    const delivery = await deliveryOf(id);

    for (const [text, match] of [
      [` "${id.toUpperCase()}",\n`, `event id ${id}`],
      [`\u200b${delivery.id}.`, `delivery id ${delivery.id}`],
      [`\`${endpoint.id}\``, `endpoint id ${endpoint.id}`],
      ['SHOP', `endpoint uid ${endpoint.id}`],
    ]) {
      expect(await found(text)).toEqual([match]);
      expect(await found(text, { allTenants: true })).toEqual([match]);
      expect(await found(text, { tenant: 'other' })).toEqual([]);
      expect(await found(text, { tenant, kinds: [] })).toEqual([]);
    }
    for (const [text, by] of Object.entries({
      'u-1': 'uid',
      "'vip'": 'tag',
      '"quoted"': 'idempotencyKey',
      line: 'orderingKey',
    })) {
      expect(await found(text)).toEqual([`event ${by} ${id}`]);
      expect((await found(text, { allTenants: true })).sort()).toEqual(
        [id, theirs].sort().map((each) => `event ${by} ${each}`),
      );
    }

    await sender.tenants.update({ tenant: 'other', name: 'Ørsted Wind' });
    expect(await found('orsted wind', { allTenants: true })).toEqual(['tenant name other']);
    expect(await found('wind', { allTenants: true })).toEqual(['tenant partOfName other']);
    expect(await found('Ørsted Wind')).toEqual([]);

    await sender.sendMany(times(520, (n) => ({ tenant: `t${n}`, type: 'a', data: n, uid: `n${n}`, tags: ['all'] })));
    expect(await found('n519', { allTenants: true })).toHaveLength(1);
    expect(await sender.events.lookUp({ allTenants: true, text: 'all' })).toMatchObject({
      items: { length: 25 },
      hasMore: true,
    });
    for (const call of [sender.events.lookUp, sender.events.search]) {
      await expect(call({ tenant: undefined, text: 'a' })).rejects.toThrow('either tenant or allTenants');
      await expect(call({ tenant, text: 'a\0' })).rejects.toThrow('control characters');
    }
  });

  test('events are listed by a prefix of their type', async () => {
    const { sender, send } = await scenario(kind, { start: false });
    for (const type of ['Order.paid', 'orders.made', 'order', 'order.item.added']) await send({}, { type });
    const types = async (type) =>
      (await sender.events.list({ tenant, type, partial: true })).items.map((event) => event.type);
    expect(await types('ORDER.*')).toEqual(['order.item.added', 'Order.paid']);
    expect(await types('*')).toHaveLength(4);
  });

  test('encrypted payloads are searched, and those that are erased or will not open are counted', async () => {
    const { sender, send, database } = await scenario(kind, { start: false, encryptPayloads: true });
    const [kept, erased] = [await send({ order: 'ORD-7' }), await send({ order: 'ORD-7' })];
    const theirs = await send('ord-7', { tenant: 'other' });
    await sender.events.erase({ tenant, id: erased });
    expect(await sender.events.search({ tenant, text: 'ord-7' })).toMatchObject({
      items: [{ id: kept, excerpt: { match: 'ORD-7', after: '"}}' } }],
      searched: { events: 2, erased: 1, unreadable: 0 },
      nextCursor: null,
    });
    expect((await sender.events.search({ allTenants: true, text: 'ord-7' })).items).toMatchObject([
      { id: theirs },
      { id: kept },
    ]);
    const previews = async (of) =>
      (await of.events.list({ tenant, preview: true })).items.map(({ preview }) => preview);
    expect(await previews(sender)).toEqual([null, '{"order":"ORD-7"}']);

    const keyless = openSender(database, { masterKeys: [OTHER_MASTER_KEY] }).sender;
    expect(await keyless.events.search({ tenant, text: 'ord-7' })).toMatchObject({
      items: [],
      searched: { unreadable: 1 },
    });
    expect(await previews(keyless)).toEqual([null, null]);
  });

  test('each call is bounded, and its cursor goes on with no gap or repeat', async () => {
    const time = clock();
    const { sender, send } = await scenario(kind, { start: false, now: time.now, endpoint: { events: ['none'] } });
    const sent = await sender.sendMany(times(5200, (n) => ({ tenant, type: 'a', data: n % 200 ? n : 'needle' })));
    time.advance(120);
    const since = new Date(time.now());
    for (let n = 0; n < 72; n++) await send('x'.repeat(250_000), { tenant: 'large' });
    const late = await send('needle');
    async function searchAll(more, most) {
      const [ids, counts] = [[], []];
      let cursor;
      do {
        const page = await sender.events.search({ tenant, text: 'NEEDLE', cursor, ...more });
        ids.push(...page.items.map(({ id }) => id));
        counts.push(page.searched.events);
        cursor = page.nextCursor;
      } while (cursor);
      expect(Math.max(...counts)).toBeLessThanOrEqual(most);
      return [ids, counts.reduce((a, b) => a + b)];
    }
    const early = sent.flatMap(({ id }, n) => (n % 200 ? [] : id)).reverse();
    expect(await searchAll({}, 5000)).toEqual([[late, ...early], 5201]);
    expect(await searchAll({ until: since, limit: 5 }, 1000)).toEqual([early, 5200]);
    expect(await searchAll({ since }, 1)).toEqual([[late], 1]);
    expect(await searchAll({ tenant: 'large' }, 68)).toEqual([[], 72]);
  });
});

test('a name is looked for in the first 50,000 tenants, and the result says if there are more', async () => {
  const { database, sender, send } = await scenario(sqlite, { start: false });
  const lookUp = (scope = { allTenants: true }) => sender.events.lookUp({ ...scope, text: 'u-1' });
  await lookUp();
  await database.query(`with recursive n(i) as (select 1 union all select i + 1 from n where i < 49998)
    insert into hookseal_tenant_records (tenant, id, name, sort_key, folded, created_at, updated_at)
    select i || '', i || '', '', x'', '', 0, 0 from n`);
  const inLast = await send({}, { tenant: 'last', uid: 'u-1' });
  expect(await lookUp()).toMatchObject({ items: [{ id: inLast }], skippedTenants: false });
  const beyond = await send({}, { tenant: 'beyond', uid: 'u-1' });
  expect(await lookUp()).toMatchObject({ items: [{ id: inLast }], skippedTenants: true });
  expect(await lookUp({ tenant: 'beyond' })).toMatchObject({ items: [{ id: beyond }], skippedTenants: false });
});

import { expect, test } from 'vitest';
import { listen } from '../../../../test-support/listen.js';
import { scenario, tenant } from '../support/harness.js';
import { onBothStores } from '../support/stores.js';

onBothStores((kind) => {
  test('only a change to the settings makes a new version, and a stale one is a conflict', async () => {
    const { sender, ref, endpoint } = await scenario(kind, { start: false });
    const { endpoints } = sender;
    const moves = ['pause', 'pause', 'resume', 'resume', 'disable', 'disable', 'resume'];
    const changed = [];
    for (const move of moves) changed.push((await endpoints[move](ref)).changed);
    expect(changed).toEqual([true, false, true, false, true, false, true]);
    await sender.keys.rotate({ tenant, endpointId: ref.id });
    expect((await endpoints.update({ ...ref, url: endpoint.url, events: endpoint.events, ifVersion: 1 })).version).toBe(
      1,
    );

    const results = await Promise.allSettled(
      ['a', 'b'].map((description) => endpoints.update({ ...ref, description, ifVersion: 1 })),
    );
    expect(results.flatMap(({ reason }) => reason ?? [])).toMatchObject([
      { code: 'conflict', issues: [{ path: ['ifVersion'] }] },
    ]);
    expect(await endpoints.get(ref)).toMatchObject({
      version: 2,
      description: results.find(({ value }) => value).value.description,
    });
    for (const space of [' ', '\u00a0']) {
      const url = `${endpoint.url}a${space}b`;
      await expect(endpoints.update({ ...ref, url })).rejects.toMatchObject({
        code: 'url_refused',
        issues: [{ path: ['url'] }],
      });
      const oauth2 = { tokenUrl: url, clientId: 'a', clientSecret: 'b' };
      await expect(endpoints.update({ ...ref, oauth2 })).rejects.toMatchObject({
        issues: [{ path: ['oauth2', 'tokenUrl'] }],
      });
    }
  });

  test('a failing endpoint gets a fresh start only from a change that can mend it', async () => {
    const { url } = await listen((_, response) => response.writeHead(500).end());
    const { sender, ref, send } = await scenario(kind, { endpoint: { url }, breaker: { failures: 1 } });
    await send();
    await expect.poll(async () => (await sender.endpoints.get(ref)).nextProbeAt).not.toBeNull();
    await sender.stop();
    const { failingSince, nextProbeAt } = await sender.endpoints.get(ref);
    const wholeForm = { url, description: 'Shop', headers: null, oauth2: null, allowlist: [], profile: null };
    expect(await sender.endpoints.update({ ...ref, ...wholeForm, ifVersion: 1 })).toMatchObject({
      failingSince,
      nextProbeAt,
    });
    expect((await sender.endpoints.list({ tenant, status: 'failing' })).items).toHaveLength(1);
    const mended = await sender.endpoints.update({ ...ref, headerChanges: { 'X-Key': 'secret' } });
    expect(mended).toMatchObject({ failingSince: null, nextProbeAt: null });
    expect((await sender.endpoints.list({ tenant, status: 'failing' })).items).toEqual([]);
    expect(await sender.endpoints.headerNames(ref)).toEqual(['x-key']);
  });

  test("a search ignores case and accents, goes by pages, and never sees a URL's query", async () => {
    const { sender, sink } = await scenario(kind, { start: false });
    const create = async (given) => (await sender.endpoints.create({ tenant, url: sink.url, ...given })).endpoint;
    const school = await create({ description: 'École du Nord', url: `${sink.url}/in?token=hunter2` });
    const shop = await create({ description: '100% nord', uid: 'Shop-EU' });
    await create({ tenant: 'globex', description: 'nord' });
    const find = async (search, more?) =>
      (await sender.endpoints.list({ tenant, search, ...more })).items.map(({ id }) => id);
    for (const search of ['nord ECOLE', school.id.slice(-6), `${sink.url}/in?token=wrong`])
      expect(await find(search)).toEqual([school.id]);
    for (const search of ['shop-eu', '%']) expect(await find(search)).toEqual([shop.id]);
    expect(await find('hunter')).toEqual([]);
    const { items, nextCursor } = await sender.endpoints.list({ tenant, search: 'nord', limit: 1 });
    expect([items[0].id, ...(await find('nord', { cursor: nextCursor }))]).toEqual([shop.id, school.id]);
  });
});

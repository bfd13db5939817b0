import { expect, test } from 'vitest';
import { internalsOf } from '../src/internal.js';
import { clock, everything, openSender, tenant, times } from './support/harness.js';
import { onEveryStore } from './support/stores.js';

onEveryStore((kind) => {
  async function open() {
    const time = clock();
    const { sender } = openSender(await kind.create(), { now: time.now });
    return { sender, time, ...internalsOf(sender).access };
  }

  test('tokens that are asked for together each find their own bearer', async () => {
    const { sender, bearerOf } = await open();
    const keys = [];
    for (const name of ["it's $1", 'two', 'three'])
      keys.unshift(await sender.apiKeys.create({ tenant, name, scopes: ['audit:read'] }));
    const found = await Promise.all(
      [...times(300, (n) => `hsk_${n}`), ...keys.map(({ token }) => token)].map(bearerOf),
    );
    expect(found.map((bearer) => bearer?.label)).toEqual([...times(300, () => undefined), 'three', 'two', "it's $1"]);
    const listed = await everything(sender.apiKeys.list, { tenant, limit: 2 });
    expect(listed.map(({ id }) => id)).toEqual(keys.map(({ apiKey }) => apiKey.id));
  });

  test("a key's last use is written once a minute", async () => {
    const { sender, time, bearerOf } = await open();
    const { token } = await sender.apiKeys.create({ tenant: null, name: 'billing', scopes: ['events:write'] });
    const lastUse = async () => (await sender.apiKeys.list({ tenant: null })).items[0].lastUsedAt?.getTime();
    const first = time.now();
    for (const [seconds, expected] of [
      [0, first],
      [59, first],
      [1, first + 60_000],
    ]) {
      time.advance(seconds);
      await bearerOf(token);
      await expect.poll(lastUse).toBe(expected);
    }
  });

  test("a link lasts up to 7 days, within its key's scopes, and links can be ended by label", async () => {
    const { sender, time, bearerOf } = await open();
    const link = (more) => sender.portalLinks.create({ tenant, expiresInSeconds: 604_800, ...more });
    await expect(link({ expiresInSeconds: 604_801 })).rejects.toMatchObject({ code: 'invalid_input' });
    await expect(link({ scopes: ['portal:write'] })).rejects.toMatchObject({ code: 'invalid_input' });
    const { apiKey } = await sender.apiKeys.create({ tenant, name: 'backend', scopes: ['audit:read', 'events:write'] });
    await expect(link({ tenant: 'globex', apiKeyId: apiKey.id })).rejects.toMatchObject({ code: 'not_found' });

    const links = [
      await link({ label: 'a' }),
      await link({ label: 'b', apiKeyId: apiKey.id }),
      await link({ tenant: 'globex' }),
    ];
    expect(links[1].scopes).toEqual(['audit:read']);
    const working = () => Promise.all(links.map(async ({ token }) => Boolean(await bearerOf(token))));
    await sender.portalLinks.revokeAll({ tenant, labels: ['a'], afterSeconds: 10 });
    await sender.portalLinks.revokeAll({ tenant, afterSeconds: 100 });
    expect(await working()).toEqual([true, true, true]);
    time.advance(10);
    expect(await working()).toEqual([false, true, true]);
    await sender.portalLinks.revokeAll({ tenant });
    expect(await working()).toEqual([false, false, true]);
  });

  test('the audit log is paged newest first, and kept for 365 days', async () => {
    const { sender, time } = await open();
    const actor = { kind: 'session', id: 'user_1', label: 'Jane' };
    for (const [target, owner] of [tenant, null, tenant, tenant].entries()) {
      await sender.audit.add({ tenant: owner, actor, action: 'plan.change', target: `${target}` });
      time.advance(1);
    }
    const targets = async (request) =>
      (await everything(sender.audit.list, { limit: 2, ...request })).map(({ target }) => target);
    expect(await targets({ tenant })).toEqual(['3', '2', '0']);
    time.advance(365 * 86_400 - 3);
    await sender.prune();
    expect(await targets({})).toEqual(['3', '2', '1']);
  });
});

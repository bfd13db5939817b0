import { expect, test } from 'vitest';
import { startApi, startReceiver } from './running-api.js';

const T = '/tenants/acme';
const E = `${T}/endpoints/shop`;

test('the log has the URL as it was and the settings that changed, and no pause that changed nothing', async () => {
  const { call } = await startApi();
  const { origin } = new URL((await startReceiver()).url);
  await call(`POST ${T}/endpoints`, { url: `${origin}/old?token=hush`, uid: 'shop', description: 'Shop' });
  await call(`POST ${E}/pause`);
  await call(`POST ${E}/pause`);
  await call(`PATCH ${E}`, { url: `${origin}/new`, description: 'Shop', headers: { 'x-key': 'hush' } });
  await call(`PATCH ${T}`, { name: 'Acme', rateLimit: null });

  const { items } = (await call(`GET ${T}/audit`)).body;
  expect(items.map(({ action, targetName, changed }) => [action, targetName, changed.sort()])).toEqual([
    ['tenant.update', null, ['name']],
    ['endpoint.update', `${origin}/new`, ['headers', 'url']],
    ['endpoint.pause', `${origin}/old?…`, []],
    ['endpoint.create', `${origin}/old?…`, []],
  ]);
  expect(JSON.stringify(items)).not.toContain('hush');
  expect((await call(`GET ${T}/audit?target=/old&action=endpoint.pause&actorKind=admin`)).body.items).toHaveLength(1);
  expect((await call(`GET ${T}/audit?since=yesterday`)).status).toBe(422);
});

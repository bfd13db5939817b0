import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { secretOf, withMock } from './support.js';

test('what changed at Svix is brought over, what changed here is kept, and a change in both needs a person', async () => {
  const { svix, app, sender, run, get, ref, reveal } = await withMock([{ headers: { 'X-A': '1', 'X-B': '1' } }, {}]);
  svix.types.push({ name: 'a', description: 'One' });
  await run();
  await sender.endpoints.update({ ...ref(), description: 'Ours', headerChanges: { 'x-own': '1' } });
  await sender.keys.rotate({ tenant: 'acme', endpointId: 'ep_Xy1', secret: secretOf(3) });
  await sender.eventTypes.put({ type: 'a', description: 'One', enforced: false, examples: [1] });
  await sender.tenants.update({ tenant: 'acme', metadata: { plan: 'gold' } });
  Object.assign(app.endpoints[0], {
    url: `${svix.url}/new`,
    eventTypes: ['A'],
    headers: { 'X-A': '2' },
    disabled: true,
  });
  Object.assign(app.endpoints[1], { secret: secretOf(2) });
  Object.assign(app, { name: 'Acme Corp' });
  svix.types[0].description = 'Two';

  const before = await get();
  expect((await run('--dry-run')).text).toMatch(/ep_Xy0: would be changed \(url, events/);
  expect(await get()).toEqual(before);
  for (const { status, text } of [await run(), await run()]) {
    expect(status).toBe(2);
    expect(text).toMatch(/ep_Xy0: Changed here since the last import: description/);
    expect(text).toMatch(/Needs a person \(1\):\n.*ep_Xy1: Set both here and at Svix, differently: secret/);
  }
  expect(await get()).toMatchObject({ url: `${svix.url}/new`, events: ['a'], description: 'Ours', status: 'disabled' });
  expect(await reveal.headers(ref())).toEqual({ 'x-a': '2', 'x-own': '1' });
  expect(await reveal.secret(ref(1))).toBe(secretOf(3));
  expect(await sender.eventTypes.get({ type: 'a' })).toMatchObject({ description: 'Two', examples: [1] });
  expect(await sender.tenants.get({ tenant: 'acme' })).toMatchObject({ name: 'Acme Corp', metadata: { plan: 'gold' } });

  app.endpoints[0].disabled = false;
  app.endpoints[1].secret = secretOf(3);
  expect((await run()).status).toBe(0);
  expect((await get()).status).toBe('active');
});

test('a deletion at Svix follows unless the endpoint was changed here, and one here is not undone', async () => {
  const { svix, app, sender, run, get, ref } = await withMock([{ uid: 'main' }, {}, {}]);
  svix.types.push({ name: 'a', description: '' });
  await run();
  await sender.endpoints.update({ ...ref(1), url: `${svix.url}/moved` });
  await sender.endpoints.delete(ref(2));
  await sender.eventTypes.delete({ type: 'a' });
  app.endpoints.splice(0, 2, { ...app.endpoints[0], id: 'ep_Xy3' });
  expect((await run()).text).toMatch(/ep_Xy1: It was deleted at Svix but changed here/);
  const { items } = await sender.endpoints.list({ tenant: 'acme' });
  expect(items.map(({ formerId }) => formerId)).toEqual(['ep_Xy3', 'ep_Xy1']);
  expect((await get(3)).uid).toBe('main');
  expect(await sender.eventTypes.list()).toEqual([]);

  await sender.tenants.erase({ tenant: 'acme' });
  for (const { text } of [await run(), await run()]) expect(text).toContain('Its tenant was erased here');
  expect((await sender.endpoints.list({ tenant: 'acme' })).items).toEqual([]);
});

test('nothing is deleted because a list failed, skipped it, or is of another environment', async () => {
  const { svix, run, get } = await withMock();
  await run();
  for (const [status, body] of [[500], [200, '{"data":[],"done":true}']]) {
    svix.intercept = (path, res) => path.endsWith('/endpoint') && res.writeHead(status).end(body);
    expect((await run()).status).toBe(2);
  }
  svix.apps.length = 0;
  expect((await run()).text).toMatch(/app_2MixedCase \(acme\): Svix no longer lists it/);
  expect((await get()).status).toBe('active');
});

test('a run that was killed before it noted what it had made makes nothing twice', async () => {
  const { svix, app, sender, options, run, get } = await withMock([
    { description: 'Two\r\nlines', channels: ['b', 'a'] },
  ]);
  svix.types.push({ name: 'a', description: ' One ' });
  await run();
  new Sqlite(join(options.dataDir, 'hookseal.db')).exec('delete from hookseal_imports').close();
  expect((await run()).status).toBe(0);
  app.endpoints[0].description = 'New';
  await run();
  expect((await sender.endpoints.list({ tenant: 'acme' })).items).toHaveLength(1);
  expect((await get()).description).toBe('New');
});

test('an endpoint that would get wrong requests is paused, and stays resumed until something else is missing', async () => {
  const transformation = { enabled: true, code: 'function handler(webhook) { return webhook; }' };
  const { app, sender, run, get, ref } = await withMock([
    { sensitive: ['Authorization'] },
    { transformation },
    { headers: { Host: 'other', 'X-Fine': '1' } },
    { transformation: { ...transformation, enabled: false } },
    { transformation, disabled: true },
  ]);
  const statuses = () => Promise.all([0, 1, 2, 3, 4].map(async (index) => (await get(index)).status));
  const { status, text } = await run();
  expect(status).toBe(2);
  expect(text).toMatch(/app_2MixedCase \(acme\), endpoint ep_Xy0: Svix hides the value of its authorization header/);
  expect(await statuses()).toEqual(['paused', 'paused', 'paused', 'active', 'disabled']);

  await sender.endpoints.update({ ...ref(), headers: { authorization: 'Bearer theirs' } });
  for (const index of [0, 1, 2]) await sender.endpoints.resume(ref(index));
  expect((await run()).text).toContain('Needs a person (1)');
  expect(await statuses()).toEqual(['active', 'active', 'active', 'active', 'disabled']);

  app.endpoints[1].transformation = { enabled: true, code: 'other' };
  app.endpoints[3].url = 'ftp://127.0.0.1/';
  app.endpoints[4].disabled = false;
  await run();
  expect(await statuses()).toEqual(['active', 'paused', 'active', 'paused', 'paused']);
});

test('a hidden header follows a URL to another host, and one that Svix never had does not', async () => {
  const { svix, app, sender, run, get, ref, reveal } = await withMock([{ sensitive: ['authorization'] }, {}]);
  await run();
  for (const index of [0, 1]) await sender.endpoints.update({ ...ref(index), headers: { authorization: 'Bearer x' } });
  const url = svix.url.replace('http:', 'https:');
  for (const endpoint of app.endpoints) endpoint.url = url;
  await run();
  expect((await get()).url).toBe(`${url}/`);
  expect(await reveal.headers(ref())).toEqual({ authorization: 'Bearer x' });
  expect(await get(1)).toMatchObject({ url: `${svix.url}/hooks`, status: 'paused' });
});

import { TENANT_SCOPES } from '@hookseal/sender';
import { internalsOf } from '@hookseal/sender/internal';
import { expect, test } from 'vitest';
import { startSink } from '../../../../packages/sender/test/support/harness.js';
import { onBothDatabases } from '../api/databases.js';
import { configOf, holdNext, mountSvix } from './mounted.js';

const message = { eventType: 'a.b', payload: {} };
const TABLES = ['tenant_records', 'first_uses', 'endpoints', 'events', 'portal_links', 'answers', 'replays'];

/** Each write, with the sender's method that stores it. */
const writesOf = ({ sender, svix }, url) => [
  [sender, 'send', () => svix.message.create('acme', message)],
  [sender, 'send', () => svix.message.create('acme', { ...message, application: { name: 'Acme' } })],
  [sender.endpoints, 'create', () => svix.endpoint.create('acme', { url })],
  [sender.endpoints, 'create', () => svix.endpoint.update('acme', 'main', { url })],
  [sender.tenants, 'update', () => svix.application.patch('acme', { name: 'Back' })],
  [sender.tenants, 'update', () => svix.application.update('acme', { name: 'Back' })],
  [sender.portalLinks, 'create', () => svix.authentication.appPortalAccess('acme', {})],
];

/** The same for a token of the tenant, on Hookseal's own routes. A portal link can make all but the first five. */
function ownWritesOf({ sender, serverUrl, clientsFor }, token, url) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const call =
    (path, body, method = 'POST') =>
    async () => {
      const init = { method, headers, body: JSON.stringify(body) };
      const { ok, status } = await fetch(`${serverUrl}/api/v1/tenants/acme${path}`, init);
      if (!ok) throw Object.assign(new Error('refused'), { code: status });
    };
  const event = { type: 'a.b', data: {} };
  return [
    [sender, 'send', call('/events', event)],
    [sender, 'send', call('/events/raw?type=a.b', {})],
    [sender, 'sendMany', call('/events/batch', { events: [event] })],
    [sender.portalLinks, 'create', call('/portal-links', {})],
    // The token is checked before the deletion, and the path's application is looked up after it.
    [internalsOf(sender).tenants, 'openHolderOf', () => clientsFor(token).svix.message.create('acme', message)],
    [sender.endpoints, 'create', call('/endpoints', { url })],
    [sender.endpoints, 'update', call('/endpoints/main', { description: 'Old' }, 'PATCH')],
    [sender.endpoints, 'test', call('/endpoints/main/test', {})],
    [sender.endpoints, 'pause', call('/endpoints/main/pause', {})],
    [sender.endpoints, 'resume', call('/endpoints/main/resume', { recover: true })],
    [sender.keys, 'rotate', call('/endpoints/main/keys/rotate', {})],
    [sender.deliveries, 'recover', call('/endpoints/main/recover', {})],
    [sender.deliveries, 'replayMany', call('/replays', {})],
  ];
}

/** Starts each write, and holds it back at its method. Gives the function that lets them all go on, and gets their outcomes. */
async function holdAll(writes) {
  const finishers = [];
  for (const [object, name, write] of writes) {
    const held = holdNext(object, name);
    const outcome = write().then(
      () => 'stored',
      ({ code }) => code,
    );
    await held.reached;
    finishers.push(() => {
      held.release();
      return outcome;
    });
  }
  return () => Promise.all(finishers.map((finish) => finish()));
}

onBothDatabases((fresh) => {
  async function twoServers() {
    const { options, query } = await fresh();
    const config = configOf(options);
    const [here, other] = [await mountSvix({}, { config }), await mountSvix({}, { config })];
    await here.sender.tenants.create({ uid: 'acme' });
    const rowsOf = (table) => query(`select '${table}' as found from hookseal_${table} where tenant = 'acme'`);
    const leftOf = async (tables) => (await Promise.all(tables.map(rowsOf))).flat().map(({ found }) => found);
    const logged = async () => (await here.sender.audit.list({ tenant: 'acme' })).items.map(({ action }) => action);
    return { here, other, leftOf, logged, url: (await startSink()).url };
  }

  test('a write that is past its lookup stores nothing once another server has deleted its application', async () => {
    const { here, other, leftOf, logged, url } = await twoServers();
    const finish = await holdAll(writesOf(here, url));
    await other.svix.application.delete('acme');
    expect(await finish()).toEqual(Array(7).fill(404));
    expect((await here.svix.application.list()).data).toEqual([]);
    expect([await leftOf(TABLES), await logged()]).toEqual([[], ['tenant.erase']]);
  });

  test('a late write does not reach a new application with the same uid, or fail its messages', async () => {
    const { here, other, leftOf, url } = await twoServers();
    const writes = writesOf(here, url);
    const finishOld = await holdAll(writes);
    await other.svix.application.delete('acme');
    await other.sender.tenants.create({ name: 'Another', uid: 'acme' });
    const finishNew = await holdAll(writes.slice(0, 1));
    expect(await Promise.all([finishOld(), finishNew()])).toEqual([Array(7).fill(404), ['stored']]);
    expect((await here.svix.application.list()).data).toMatchObject([{ name: 'Another' }]);
    expect(await leftOf(TABLES)).toEqual(['tenant_records', 'events']);
  });

  test("a late call does not read, change or erase a new application's endpoint or message with the same name", async () => {
    const { here, other, leftOf, url } = await twoServers();
    const { sender, svix } = here;
    const { history } = internalsOf(sender);
    const fill = async (payload) => {
      await other.svix.endpoint.create('acme', { url, uid: 'main' });
      await other.svix.message.create('acme', { ...message, eventId: 'first', payload });
    };
    await fill({ old: true });
    const finish = await holdAll([
      [history, 'eraseAll', () => svix.message.expungeAllContents('acme')],
      [history, 'message', () => svix.message.expungeContent('acme', 'first')],
      [history, 'messages', () => svix.message.list('acme')],
      [sender.endpoints, 'get', () => svix.endpoint.delete('acme', 'main')],
      [sender.endpoints, 'get', () => svix.endpoint.rotateSecret('acme', 'main', {})],
      [sender.endpoints, 'get', () => svix.endpoint.recover('acme', 'main', { since: new Date(0) })],
    ]);
    await other.svix.application.delete('acme');
    await other.sender.tenants.create({ uid: 'acme' });
    await fill({ kept: true });
    expect(await finish()).toEqual(Array(6).fill(404));
    expect((await svix.message.get('acme', 'first')).payload).toEqual({ kept: true });
    expect(await sender.keys.list({ tenant: 'acme', endpointId: 'main' })).toMatchObject([{ state: 'active' }]);
    expect(await leftOf(['replays'])).toEqual([]);
  });

  test("a late write by the application's own key or link does not reach a new application with the same uid", async () => {
    const { here, other, leftOf, logged, url } = await twoServers();
    const addEndpoint = () => other.sender.endpoints.create({ tenant: 'acme', url, uid: 'main' });
    await addEndpoint();
    const [key, link] = [
      await here.keyFor('acme', TENANT_SCOPES),
      await here.sender.portalLinks.create({ tenant: 'acme' }),
    ];
    const writes = [...ownWritesOf(here, key.token, url), ...ownWritesOf(here, link.token, url).slice(5, 7)];
    const finish = await holdAll(writes);
    await other.svix.application.delete('acme');
    await other.sender.tenants.create({ uid: 'acme' });
    await addEndpoint();
    expect(await finish()).toEqual(writes.map((_, index) => (index === 4 ? expect.toBeOneOf([401, 404]) : 404)));
    expect([await leftOf(TABLES), await logged()]).toEqual([['tenant_records', 'endpoints'], ['tenant.erase']]);
  });

  test('a key that was made after an interrupted deletion can send', async () => {
    const { here, url } = await twoServers();
    const { tenants } = internalsOf(here.sender);
    await tenants.close(await tenants.holderOf('acme'));
    const [send] = ownWritesOf(here, (await here.keyFor('acme', TENANT_SCOPES)).token, url);
    expect(await (await holdAll([send]))()).toEqual(['stored']);
  });

  test("a late expire-all leaves a new application's portal links alone", async () => {
    const { here, other, leftOf } = await twoServers();
    const finish = await holdAll([
      [here.sender.portalLinks, 'revokeAll', () => here.svix.authentication.expireAll('acme', {})],
    ]);
    await other.svix.application.delete('acme');
    await other.svix.authentication.appPortalAccess('acme', { application: { name: 'Another' } });
    await finish();
    expect(await leftOf(['portal_links'])).toEqual(['portal_links']);
  });

  test('a late write stores nothing while the erasure runs', async () => {
    const { here, other, leftOf, url } = await twoServers();
    const { sender, svix } = here;
    const { id } = (await sender.endpoints.create({ tenant: 'acme', url })).endpoint;
    const span = { since: new Date(0) };
    const finish = await holdAll([
      ...writesOf(here, url),
      [internalsOf(sender).history, 'eraseAll', () => svix.message.expungeAllContents('acme')],
      [internalsOf(sender).history, 'replay', () => svix.endpoint.recover('acme', id, span)],
      [sender.deliveries, 'replayMissing', () => svix.endpoint.replayMissing('acme', id, span)],
    ]);
    const { tenants } = internalsOf(other.sender);
    await tenants.close(await tenants.holderOf('acme'));
    expect(await finish()).toEqual(Array(10).fill(404));
    expect(await leftOf(TABLES)).toEqual(['tenant_records', 'endpoints']);
  });

  test('a write that was stored just before the deletion leaves no audit entry and no stored answer', async () => {
    const { here, other, leftOf, logged, url } = await twoServers();
    const { sender, svix } = here;
    const finish = await holdAll([
      [sender.audit, 'add', () => svix.endpoint.create('acme', { url })],
      [sender.audit, 'add', () => svix.application.patch('acme', { name: 'Acme' })],
      [sender.audit, 'add', () => svix.authentication.appPortalAccess('acme', {})],
      [sender.audit, 'add', () => svix.application.create({ name: 'Globex', uid: 'globex' })],
    ]);
    for (const app of ['acme', 'globex']) await other.svix.application.delete(app);
    expect(await finish()).toEqual(Array(4).fill('stored'));
    expect([await leftOf(TABLES), await logged()]).toEqual([[], ['tenant.erase']]);
    expect((await sender.audit.list({ tenant: 'globex' })).items).toMatchObject([{ action: 'tenant.erase' }]);
  });
});

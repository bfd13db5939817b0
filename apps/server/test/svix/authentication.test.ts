import { expect, test } from 'vitest';
import { refusalOf, startSvix } from './client.js';

const VIEW = ['deliveries:read', 'endpoints:read'];
const MANAGE = ['deliveries:read', 'deliveries:write', 'endpoints:read', 'endpoints:write'];

async function withApp() {
  const api = await startSvix();
  await api.svix.application.create({ name: 'Acme', uid: 'acme' });
  const link = (settings = {}) => api.svix.authentication.appPortalAccess('acme', settings);
  const sessionOf = async ({ token }) => (await api.as(token)('GET /session')).body;
  const works = async (links) => (await Promise.all(links.map(sessionOf))).map(({ kind }) => kind === 'portal');
  return { ...api, link, sessionOf, works };
}

test('a link lasts a week or its expiry, and can make its application', async () => {
  const { svix, svix2, server, link, sessionOf, serviceKey } = await withApp();
  const hoursOf = async (made) => Math.round((Date.parse((await sessionOf(made)).expiresAt) - Date.now()) / 3_600_000);
  const older = await svix.authentication.dashboardAccess('acme');
  expect(older.url).toBe(`${server.url}/#token=${older.token}`);
  expect([await hoursOf(older), await hoursOf(await link({ expiry: 7200 }))]).toEqual([168, 2]);

  const application = { name: 'New', uid: 'new' };
  const ask = ({ authentication }, app, settings) => authentication.appPortalAccess(app, settings);
  expect((await refusalOf(ask(svix, 'new', {}))).status).toBe(404);
  expect((await refusalOf(ask(svix, 'another', { application }))).status).toBe(422);
  const lesser = await serviceKey(['portal:write', ...MANAGE]);
  expect((await refusalOf(ask(lesser.svix, 'new', { application }))).detail).toContain('tenants:write');
  expect((await sessionOf(await ask(svix2, 'new', { application }))).tenant).toBe('new');
  await ask(svix, 'new', { application: { ...application, name: 'Ignored' } });
  expect((await svix.application.get('new')).name).toBe('New');
});

test('a link can do no more than was asked, nor than its maker', async () => {
  const { link, sessionOf, serviceKey } = await withApp();
  const scopesOf = async (made) => (await sessionOf(await made)).scopes.sort();
  const managing = ['ViewBase', 'ManageEndpoint', 'CreateAttempts'];
  expect(await scopesOf(link({ capabilities: null, readOnly: null, featureFlags: [] }))).toEqual([
    'audit:read',
    ...MANAGE,
  ]);
  expect(await scopesOf(link({ capabilities: managing }))).toEqual(MANAGE);
  expect(await scopesOf(link({ capabilities: managing, readOnly: true }))).toEqual(VIEW);
  expect(await scopesOf(link({ capabilities: ['ViewBase'], readOnly: false }))).toEqual(VIEW);
  for (const name of [
    'ViewEndpointSecret',
    'ManageEndpointSecret',
    'ManageTransformations',
    'CreateAttempts',
    'ManageEndpoint',
  ]) {
    expect((await refusalOf(link({ capabilities: ['ViewBase', name] }))).detail[0].msg).toMatch(
      `${name} cannot be granted`,
    );
  }
  expect((await refusalOf(link({ capabilities: [] }))).detail[0].msg).toMatch('ViewBase');
  expect((await refusalOf(link({ featureFlags: ['beta'] }))).detail[0].loc).toEqual(['featureFlags']);

  const { authentication } = (await serviceKey(['portal:write', ...VIEW])).svix;
  expect(await scopesOf(authentication.appPortalAccess('acme', {}))).toEqual(VIEW);
  expect((await refusalOf(authentication.appPortalAccess('acme', { capabilities: managing }))).status).toBe(403);
});

test('logout ends one link, and expireAll those of a session or all', async () => {
  const { svix, svix2, clientsFor, link, works, sessionOf } = await withApp();
  const links = [await link(), await link({ sessionId: 'ann' }), await link({ sessionId: 'bob' })];
  expect((await refusalOf(svix.authentication.logout())).status).toBe(403);
  await clientsFor(links[0].token).svix.authentication.logout();
  expect(await works(links)).toEqual([false, true, true]);
  await svix2.authentication.expireAll('acme', { sessionIds: ['ann'] });
  await svix.authentication.expireAll('acme', { expiry: 600 });
  expect(await works(links)).toEqual([false, false, true]);
  expect(Date.parse((await sessionOf(links[2])).expiresAt)).toBeLessThanOrEqual(Date.now() + 600_000);
  await svix.authentication.expireAll('acme', { sessionIds: [], expiry: null });
  expect(await works(links)).toEqual([false, false, false]);
});

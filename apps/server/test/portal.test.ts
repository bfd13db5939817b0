import { expect, test } from 'vitest';
import { hasConsole } from '../../../packages/api/test/hosts.js';
import { readEnvironment } from '../src/config.js';
import { startApi } from './api/running-api.js';

const portalOf = (HOOKSEAL_PORTAL) => readEnvironment({ HOOKSEAL_PORTAL }).options.portal;

test.skipIf(!hasConsole)('HOOKSEAL_PORTAL brands the console and lets a site frame it', async () => {
  const { server } = await startApi({ portal: portalOf('{"name":"Acme","frameAncestors":["https://acme.test"]}') });
  const response = await fetch(server.url);
  expect(await response.text()).toContain('<title>Acme</title>');
  expect(response.headers.get('content-security-policy')).toMatch(/frame-ancestors https:\/\/acme\.test$/);
});

test('a bad HOOKSEAL_PORTAL stops the start, and is named', async () => {
  expect(() => portalOf('Acme')).toThrow('HOOKSEAL_PORTAL must be a JSON object');
  await expect(startApi({ portal: portalOf('{"colors":{"accent":"red"}}') })).rejects.toThrow('portal.colors.accent');
});

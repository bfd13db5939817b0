import { expect, test } from 'vitest';
import { startApi } from './running-api.js';

test('an expired, a revoked, a cut and an unknown token are each told so', async () => {
  const { as, call } = await startApi();
  const refusalOf = async (token) => (await as(token)('GET /session')).body.detail;
  const link = (await call('POST /tenants/acme/portal-links', { expiresInSeconds: 1 })).body;
  const key = (await call('POST /tenants/acme/api-keys', { name: 'Shop', scopes: ['events:write'] })).body;
  await call(`DELETE /tenants/acme/api-keys/${key.apiKey.id}`);
  expect(await refusalOf(key.token)).toContain('was revoked');
  expect(await refusalOf(key.token.slice(0, -1))).toContain('copied whole');
  expect(await refusalOf(`hsk_${'a'.repeat(43)}`)).toContain('is not known');
  await expect.poll(() => refusalOf(link.token), { interval: 200, timeout: 10_000 }).toContain('has expired');
});

test("a session gives a tenant's name only to its own tokens, and to those that may read tenants", async () => {
  const { call, keyFor } = await startApi();
  await call('PATCH /tenants/acme', { name: 'Acme Corp' });
  const scopes = ['events:write'];
  const callers = [{ call }, await keyFor('acme', scopes), await keyFor('globex', scopes), await keyFor(null, scopes)];
  const answers = await Promise.all(callers.map((caller) => caller.call('GET /session?tenant=acme')));
  expect(answers.map(({ body }) => body.tenantName)).toEqual(['Acme Corp', 'Acme Corp', null, null]);
  expect((await call('GET /session?tenant=nobody')).body.tenantName).toBe(null);
});

import { join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { MASTER_KEY, startSink } from '../../packages/sender/test/support/harness.js';
import { tempDir } from '../../test-support/temp-dir.js';
import { startExample, tsx } from './running.js';

test("a company adds an endpoint in the app's portal, and gets its own committed invoices", async () => {
  const env = { MASTER_KEY, DATABASE_PATH: join(tempDir(), 'invoices.db'), NODE_ENV: 'development' };
  const [app, sink] = await Promise.all([startExample(tsx('examples/invoices/main.ts'), env), startSink()]);
  async function signIn(company) {
    const { headers } = await fetch(`${app.url}/sign-in/${company}`, { method: 'POST', redirect: 'manual' });
    const own = { cookie: headers.get('set-cookie').split(';')[0], 'x-requested-with': 'test' };
    return (path, body?) => fetch(app.url + path, { method: body ? 'POST' : 'GET', headers: own, body });
  }
  const [acme, globex] = await Promise.all([signIn('acme'), signIn('globex')]);
  const API = '/settings/webhooks/api/v1';

  expect(await (await acme('/settings/webhooks/')).text()).toContain('<title>Invoices</title>');
  const { items: types } = await (await acme(`${API}/event-types`)).json();
  expect(types.map(({ type }) => type)).toEqual(['invoice.created', 'invoice.paid']);
  const { key } = await (await acme(`${API}/tenants/acme/endpoints`, JSON.stringify({ url: sink.url }))).json();
  expect((await globex(`${API}/tenants/acme/endpoints`)).status).toBe(404);
  expect((await fetch(`${app.url}${API}/tenants/acme/endpoints`)).status).toBe(401);

  const total = (totalCents) => new URLSearchParams({ totalCents });
  expect((await acme('/invoices', total('-5'))).status).toBe(422);
  await acme('/invoices', total('4200'));
  await globex('/invoices', total('7'));
  await acme('/invoices/1/pay', total(''));

  await globex('/sign-out', total(''));
  expect((await globex(`${API}/session`)).status).toBe(401);

  await expect.poll(() => sink.requests.length).toBeGreaterThanOrEqual(2);
  app.child.kill('SIGTERM');
  expect(await app.exited, app.output).toEqual([0, null]);
  // The id is 1, since the invoice that did not fit the catalog was rolled back.
  expect(sink.requests.map(({ body, headers }) => new Webhook(key.secret).verify(body, headers))).toMatchObject([
    { type: 'invoice.created', data: { id: 1, totalCents: 4200 } },
    { type: 'invoice.paid', data: { id: 1, totalCents: 4200 } },
  ]);
});

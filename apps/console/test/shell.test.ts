import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../../test-support/servers/process.js';
import { useConsole } from './fixture.js';

const ok = (_, response) => response.end();
const problem = (status, body) => ({ status, contentType: 'application/problem+json', body: JSON.stringify(body) });
/** Answers the next request of that method in the server's place. */
async function intercept(page, method, path, answer) {
  let isUsed = false;
  await page.route(path, (route) => {
    if (isUsed || route.request().method() !== method) return route.fallback();
    isUsed = true;
    return answer(route);
  });
}
/** Makes the page's time limits run out after this long. */
const limitRequests = (page, ms) =>
  page.evaluate((limit) => {
    window.realTimeout ??= AbortSignal.timeout;
    AbortSignal.timeout = (own) => window.realTimeout.call(AbortSignal, limit ?? own);
  }, ms);
const focused = (page) => page.evaluate(() => document.activeElement.tagName);

describe.skipIf(!isInstalled('chromium'))("the console's shared pieces, in Chromium", { timeout: 120_000 }, () => {
  const start = useConsole();

  test('a change is made once, and its failure is never hidden', async () => {
    const { page, open, button, link, see, saveSecret, receive } = await start({ expectedErrors: /Failed to load/ });
    const url = await receive(ok);
    await page.clock.install();
    await open('acme');
    await link('Endpoints').click();
    await button('New endpoint').first().dblclick();
    const [dialog, field] = [page.getByRole('dialog'), page.getByLabel('URL', { exact: true })];
    const submit = dialog.locator('[type=submit]');
    for (const text of ['', 'not a url', 'not a url']) {
      await field.fill(text);
      await submit.click();
      await page.locator('[name=url][aria-invalid=true]:focus').waitFor();
    }

    await field.fill(url);
    await intercept(page, 'POST', '**/endpoints', async (route) => {
      await route.fetch();
      await route.abort();
    });
    await submit.click();
    await see('may have happened');
    await intercept(page, 'POST', '**/endpoints', (route) => route.fulfill(problem(429, { detail: 'Slow down.' })));
    await submit.click();
    await see('Slow down.');
    await submit.dblclick();
    expect(await saveSecret()).toMatch(/^whsec_/);
    await expect.poll(() => focused(page)).not.toBe('BODY');

    const changes = [];
    page.on('request', (request) => request.method() === 'POST' && changes.push(request.url().split('/').at(-1)));
    await intercept(page, 'POST', '**/pause', (route) => route.fulfill(problem(503, { detail: 'Too busy.' })));
    await button('Pause').click();
    await see('Too busy.');
    expect(await page.locator('.banner').count()).toBe(0);
    await button('Pause').dblclick({ delay: 100 });
    await page.locator('.toast').waitFor();
    await page.clock.fastForward(7000);
    await page.locator('.toast').waitFor({ state: 'detached' });
    expect(changes).toEqual(['pause', 'pause']);
    expect(await page.getByText('Too busy.').count()).toBe(1);
    await button('Dismiss').click();
    expect(await focused(page)).not.toBe('BODY');

    let route;
    await intercept(page, 'DELETE', '**/endpoints/*', (held) => {
      route = held;
    });
    await button('Delete').click();
    await submit.click();
    await expect.poll(() => route).toBeDefined();
    await page.keyboard.press('Escape');
    await button('Cancel').click({ force: true });
    await route.fulfill(problem(409, { detail: 'Not now.' }));
    await dialog.getByText('Not now.').waitFor();
    await intercept(page, 'DELETE', '**/endpoints/*', () => {});
    await limitRequests(page, 300);
    await submit.click();
    await dialog.getByText('was not confirmed').waitFor();
    await limitRequests(page);
    await button('Cancel').click();
    await link('Endpoints').first().click();
    await page.locator('tbody tr').first().waitFor();
    expect(await page.locator('tbody tr').count()).toBe(1);

    await button('New endpoint').click();
    await field.fill(url);
    const nested = await dialog.locator('details [name*="."]').first().getAttribute('name');
    const issues = [{ path: nested.split('.'), message: 'must be smaller' }];
    await intercept(page, 'POST', '**/endpoints', (route) => route.fulfill(problem(422, { detail: 'No.', issues })));
    await submit.click();
    await page.locator(`[name="${nested}"][aria-invalid=true]:focus`).waitFor();
    await see('must be smaller');
    await button('Cancel').click();

    await link('Access').click();
    await button('New API key').click();
    await dialog.getByLabel('Name', { exact: true }).fill('Shop');
    issues[0] = { path: ['scopes', 1], message: 'is not a scope' };
    await intercept(page, 'POST', '**/api-keys', (route) => route.fulfill(problem(422, { detail: 'No.', issues })));
    await submit.click();
    await page.locator('[name=scopes][aria-invalid=true]:focus').waitFor();
    await submit.click();
    expect(await saveSecret('API key')).toMatch(/^hsk_/);
  });

  test('a list keeps its state in the URL, whatever its tenant is called, and outlasts failures', async () => {
    const expectedErrors = /Failed to load|TypeError/;
    const { page, post, open, button, link, see, receive } = await start({ expectedErrors });
    const tenant = 'a%2Fb /c?d=100%';
    const path = `/${encodeURIComponent(tenant)}`;
    await post(`${path}/endpoints`, { url: await receive(ok) });
    await post(`${path}/events`, { type: 'user.created', data: {} });
    await post(`${path}/events/batch`, { events: Array(30).fill({ type: 'order.paid', data: {} }) });
    await open(tenant);
    await link('Deliveries').click();
    await button('Next').press('Enter');
    await see('Page 2');
    expect(await page.locator(':focus').textContent()).toBe('Next');
    await page.reload();
    await link('user.created').click();
    await page.locator('.back').click();
    await see('Page 2');

    const from = page.getByLabel('From', { exact: true });
    await from.pressSequentially('01');
    await page.locator('h1').click();
    await see('Finish or clear this date');
    await from.fill('2999-01-01');
    await see('Nothing matches');
    await page.reload();
    await expect.poll(() => from.inputValue()).toBe('2999-01-01');
    await page.goBack();
    await see('Page 2');
    expect(await from.inputValue()).toBe('');
    await page.getByLabel('To', { exact: true }).fill(new Date().toLocaleDateString('sv'));
    await see('Page 1');
    await see('order.paid');

    for (const fail of [(route) => route.fulfill({ status: 502, body: 'Bad Gateway' }), () => {}]) {
      await limitRequests(page, 300);
      await page.route('**/api/v1/**', fail);
      await page.locator('.banner').waitFor();
      expect(await page.getByText(/cannot be reached/).count()).toBe(1);
      await page.unrouteAll();
      await limitRequests(page);
      await page.locator('.banner').waitFor({ state: 'detached' });
    }

    await page.route('**/audit*', (route) => route.fulfill({ json: { items: [null] } }));
    await link('Audit log').click();
    await see('This could not be shown');
    await link('Deliveries').click();
    await see('order.paid');
    const asked = page.waitForRequest((request) => request.url().includes(`${path}/deliveries${path}`));
    await page.goto(`${page.url()}${path}`);
    await asked;
  });

  test('a session is named, ends by itself, and leaves the operator a way back', async () => {
    const { server, page, post, open, button, link, see } = await start({ expectedErrors: /status of 401/ });
    const signIn = ({ token }) => page.goto(`${server.url}/#token=${token}`);
    await page.goto(server.url);
    await see('.hookseal/admin-token');
    await open('acme');
    await see('Operator');
    const headers = { authorization: `Bearer ${server.adminToken}` };
    await page.request.patch(`${server.url}/api/v1/tenants/acme`, { headers, data: { name: 'Acme Corp' } });
    await signIn(await post('/acme/portal-links', { readOnly: true, label: 'Ada' }));
    await expect.poll(() => page.locator('aside footer').textContent()).toMatch(/Ada.*Read only/);
    await page.locator('aside').getByText('Acme Corp').waitFor();
    await page.reload();
    await button('Back to your own session').click();
    await see('Operator');

    await signIn(await post('/acme/portal-links', { expiresInSeconds: 2 }));
    await see('This link has expired');
    await button('Back to your own session').click();
    await button('Sign out').click();
    await signIn(await post('/globex/portal-links', { label: 'Grace' }));
    await see('Grace');
    await signIn(await post('/acme/api-keys', { name: 'Shop', scopes: ['events:write'] }));
    await see('Send and erase events');
    expect(await button('Back to your own session').count()).toBe(0);

    const made = await page.request.post(`${server.url}/api/v1/service-keys`, {
      headers,
      data: { name: 'Backend', scopes: ['endpoints:read', 'deliveries:read', 'audit:read'] },
    });
    await signIn(await made.json());
    await link('Overview').waitFor();
    expect(await page.locator('nav a').allTextContents()).toEqual(['Overview', 'Event catalog']);
    await button('Switch').click();
    await page.getByRole('dialog').getByLabel('Tenant').fill('globex');
    await button('Open').click();
    await link('Endpoints').waitFor();
    expect(page.url()).toContain('/tenants/globex');
  });
});

import { describe, expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { useConsole } from './fixture.js';

const receiver = async (status = 200) => new URL((await listen((_, res) => res.writeHead(status).end())).url).origin;
const focusOf = (page) => () => page.evaluate(() => document.activeElement.textContent || document.activeElement.name);

describe.skipIf(!isInstalled('chromium'))('tenants, in Chromium', { timeout: 120_000 }, () => {
  const start = useConsole();

  test('an operator names, finds, suspends and erases a tenant, and manages who gets in', async () => {
    const { server, page, post, open, button, link, see, saveSecret } = await start({
      expectedErrors: /status of 40[14]/,
    });
    const { endpoint } = await post('/t1/endpoints', { url: await receiver() });
    await post(`/t1/endpoints/${endpoint.id}/pause`);
    await post('/t1/events', { type: 'order.paid', data: {} });
    await post('/other/endpoints', { pull: true });
    await open('t1');

    await link('Settings').click();
    await page.getByLabel('Name', { exact: true }).fill('Ørsted Corp');
    await page.getByLabel('Most requests').fill('many');
    await button('Add metadata').click();
    await page.getByLabel('Key 1').fill('plan');
    await page.getByLabel('Value 1').fill('gold');
    await button('Save').click();
    await see('Give a whole number');
    await page.getByLabel('Most requests').fill('50');
    const headers = { authorization: `Bearer ${server.adminToken}` };
    const api = (method, path, data?) =>
      page.request.fetch(`${server.url}/api/v1/tenants/t1${path}`, { method, headers, data });
    await api('PATCH', '', { metadata: { region: 'eu' } });
    await button('Save').click();
    await see('Settings saved');
    expect((await (await api('GET', '')).json()).metadata).toEqual({ plan: 'gold', region: 'eu' });
    await page.reload();

    expect(await page.getByLabel('Most requests').inputValue()).toBe('50');
    await button('Suspend').click();
    await page.getByLabel('Reason').fill('Unpaid <b>invoice</b>');
    await button('Suspend tenant').click();
    await button('Lift suspension').click();
    // Someone else lifts it first, and the open dialog must not turn into the one that suspends.
    await api('DELETE', '/suspension');
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await api('PUT', '/suspension', { reason: 'Unpaid <b>invoice</b>' });

    const customer = await page.context().newPage();
    await customer.goto(`${server.url}/#token=${(await post('/t1/portal-links', { label: 'Jane' })).token}`);
    await customer.getByText('Unpaid <b>invoice</b>').first().waitFor();
    const { apiKey, token } = await post('/t1/api-keys', { name: 'Billing', scopes: ['events:write'] });
    await link('Access').click();
    for (const text of [apiKey.id, `…${token.slice(-4)}`, 'Send and erase events', 'No use recorded']) await see(text);
    await button('Withdraw').click();
    await button('Withdraw link').click();
    await see('No working links');
    await customer.reload();
    await customer.getByRole('heading', { name: 'Sign in' }).waitFor();
    await customer.close();

    await page.goto(`${server.url}/#/access`);
    await button('New service key').click();
    await page.getByLabel('Name', { exact: true }).fill('Backend');
    await page.getByLabel('tenants:read').check();
    await button('Create key').click();
    expect(await saveSecret('Service key')).toMatch(/^hss_/);
    await see('See tenants’ settings');

    await link('Tenants').click();
    await link('other').waitFor();
    await button('Open a tenant').click();
    await page.getByRole('dialog').getByLabel('Tenant').fill(' .. ');
    await button('Open').click();
    await see('A tenant cannot be called');
    await button('Cancel').click();
    await page.getByLabel('Search tenants').pressSequentially('corp orsted');
    await link('other').waitFor({ state: 'detached' });
    await page.reload();
    expect(await page.getByRole('row', { name: /Ørsted Corp/ }).textContent()).toMatch(/1 paused.*1 waiting/);
    expect(await page.getByLabel('Search tenants').inputValue()).toBe('corp orsted');

    await link('Ørsted Corp').click();
    await page.getByRole('navigation').getByRole('link', { name: 'Settings' }).click();
    await button('Erase').click();
    await page.getByLabel('Type t1 to confirm').fill('t2');
    await button('Erase for good').click();
    await see('Type t1 exactly');
    await page.getByLabel('Type t1 to confirm').fill('t1');
    await button('Erase for good').click();
    await see('with 1 endpoint and 1 event');
    await link('other').waitFor();
    await link('Ørsted Corp').waitFor({ state: 'detached' });
  });

  test('each person activates their own key, no secret is lost, and the log tells of it', async () => {
    const { server, page, post, open, button, link, see, saveSecret } = await start({ expectedErrors: /ERR_FAILED/ });
    const origin = await receiver(410);
    const { endpoint } = await post('/acme/endpoints', { url: `${origin}/hook?token=hush` });
    const theirs = await post(`/acme/endpoints/${endpoint.id}/keys`, { name: 'Theirs' });
    const prepared = (name) => page.getByRole('group', { name: new RegExp(`^${name}`) });
    // Two secrets can end alike, so a row is found by something else.
    const keyRow = (hasText) => page.getByRole('row').filter({ hasText }).textContent();
    const ending = (secret) => `ending ${secret.slice(-4)}`;
    await open('acme');
    await page.goto(`${server.url}/#/tenants/acme/endpoints/${endpoint.id}`);

    await page.getByLabel('Call the key').fill('Mine');
    await page.keyboard.press('Enter');
    const mine = await saveSecret();
    await expect.poll(focusOf(page)).toBe('Activate');
    await page.keyboard.press('Enter');
    await page
      .getByRole('dialog')
      .getByText(`Mine ${ending(mine)}`)
      .waitFor();
    await button('Activate key').click();
    await expect.poll(focusOf(page)).toBe('Retire the old key');
    expect(await keyRow(`Mine ${ending(mine)}`)).toMatch(/by the operator.*Active/);
    await prepared('Theirs').getByRole('button', { name: 'Discard' }).click();
    await button('Discard key').click();
    await expect.poll(focusOf(page)).toBe('name');
    expect(await keyRow(`Theirs ${ending(theirs.secret)}`)).toContain('Retired');

    let lost;
    await page.route('**/keys/rotate', async (route) => {
      if (lost) return route.continue();
      lost = await (await route.fetch()).json();
      await route.abort();
    });
    await button('Emergency rotation').click();
    await button('Replace now').click();
    await page.getByRole('dialog').getByText('The old secret has stopped').waitFor();
    await button('Cancel').click();
    await see(`“Key ending ${lost.secret.slice(-4)}” is signing now`);

    // A prepared key's answer comes while the emergency secret is on screen.
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route('**/keys', async (route) => {
      if (route.request().method() === 'POST') await held;
      await route.continue();
    });
    await button('Prepare a new key').click();
    await button('Emergency rotation').click();
    await button('Replace now').click();
    await see('give this one to your receiver now');
    release();
    await page.locator('.prepared-key').waitFor();
    expect(await saveSecret()).toBe(lost.secret);
    const second = await saveSecret();
    expect(await keyRow(/Pending/)).toContain(ending(second));
    expect(await keyRow(/Active/)).toContain(ending(lost.secret));

    await post('/acme/events', { type: 'order.paid', data: {} });
    const headers = { authorization: `Bearer ${server.adminToken}` };
    const bySender = async () => (await fetch(`${server.url}/api/v1/audit?actorKind=sender`, { headers })).json();
    await expect.poll(bySender).toMatchObject({ items: [{ target: endpoint.id }] });
    await page.getByRole('navigation').getByRole('link', { name: 'Audit log' }).click();
    await see(`The sender disabled the endpoint ${origin}/hook?… because it answered 410 Gone.`);
    await page.getByLabel('Action').selectOption('key.rotate');
    await page.setViewportSize({ width: 390, height: 800 });
    await page.reload();
    await see(`The operator replaced the signing key of ${origin}/hook?….`);
    expect(await page.locator('tbody tr').count()).toBe(1);
    await link(`${origin}/hook?…`).click();
    await page.waitForURL(`**/endpoints/${endpoint.id}`);
  });
});

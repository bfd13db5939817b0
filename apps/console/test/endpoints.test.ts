import { describe, expect, test } from 'vitest';
import { createAuthority } from '../../../test-support/certificates.js';
import { listen } from '../../../test-support/listen.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { useConsole } from './fixture.js';

const receiver = async () => (await listen((_, response) => response.end())).url;

describe.skipIf(!isInstalled('chromium'))('endpoints in Chromium', { timeout: 120_000 }, () => {
  const startConsole = useConsole();

  async function start(options?) {
    const tools = await startConsole({ expectedErrors: /status of 4(09|22)/, ...options });
    const { page, server, button } = tools;
    const dialog = page.getByRole('dialog');
    const field = (label) => dialog.getByLabel(label, { exact: true });
    async function api(method, path, body?) {
      const headers = { authorization: `Bearer ${server.adminToken}`, 'content-type': 'application/json' };
      return (
        await fetch(`${server.url}/api/v1/tenants/acme${path}`, { method, headers, body: body && JSON.stringify(body) })
      ).json();
    }
    /** Opens a dialog if one is named, fills it in, and presses its last button. */
    async function submit(opener, values = {}) {
      if (opener) await button(opener).click();
      for (const [label, value] of Object.entries(values))
        await (typeof value === 'boolean' ? field(label).setChecked(value) : field(label).fill(value));
      await dialog.locator('[type=submit]:not([aria-busy=true])').click();
    }
    async function save(opener, values?) {
      await submit(opener, values);
      await dialog.waitFor({ state: 'detached' });
    }
    const refused = (label, text) =>
      dialog
        .locator('.field', { has: page.getByLabel(label, { exact: true }) })
        .getByRole('alert')
        .getByText(text)
        .waitFor();
    return { ...tools, dialog, field, api, submit, save, refused };
  }

  test('an endpoint is made, given every setting, and moved while someone else edits it', async () => {
    const { page, open, link, button, see, saveSecret, dialog, field, api, submit, save, refused } = await start({
      sender: { notifications: {} },
    });
    const [url, other] = [await receiver(), await receiver()];
    await api('POST', '/endpoints', { pull: true, uid: 'taken' });
    await open('acme');
    await link('Endpoints').click();
    await submit('New endpoint', { URL: `${url}/a b` });
    await refused('URL', 'has a space');
    await dialog.getByText('More options').click();
    await submit(null, { URL: `${url}/in`, 'Short name': 'TAKEN', 'Header name': 'X.Team', 'Header value': 'red' });
    await refused('Short name', 'already has this name');
    await submit(null, { 'Short name': 'shop' });
    await saveSecret();

    await submit('Add a header', { 'Header name': 'Host', 'Header value': 'a' });
    await refused('Header name', 'cannot be customised');
    await save(null, { 'Header name': 'X-Key' });
    await save('Add a header', { 'Header name': 'X-Old', 'Header value': 'a' });
    await save('Replace x-key', { 'New value': 'b' });
    await save('Remove x-old');
    await save("Edit the operator's limits", { 'Most requests': '100' });
    await submit('Edit limits', { 'Most requests': '200' });
    await refused('Most requests', "above the operator's limit");
    await save(null, { 'Most requests': '50', 'Most requests at once': '2' });
    // The page cannot read the endpoint between these saves, and must not take the first for someone else's.
    await page.route('**/endpoints/*', (route) => route.request().method() === 'GET' || route.continue());
    await save('Edit retries', { 'Wait before each retry': '30 s, 5M 2h' });
    await save('Edit allowed addresses', { 'Address ranges': ' 127.0.0.1/32\n' });
    await page.unrouteAll();
    await save('Edit batching', { 'Send several events in one request': true, 'Most events': '10' });
    const client = { 'Token URL': `${url}/token`, 'Client id': 'shop', 'Client secret': 'secret' };
    await save('Edit OAuth2', { 'Send an OAuth2 token with each request': true, ...client });
    await button('Edit notifications').click();
    await dialog.getByRole('checkbox').first().check();
    await save(null);
    await button('Edit name and metadata').click();
    await save('Add metadata', { 'Key 1': 'plan', 'Value 1': 'gold' });

    await button('Edit').click();
    await api('PATCH', '/endpoints/shop', { url: `${url}/theirs` });
    await submit(null, { Description: 'Mine' });
    await see('Someone else changed the URL');
    expect(await field('Description').inputValue()).toBe('Mine');
    await save(null);
    expect(await api('GET', '/endpoints/shop')).toMatchObject({ url: `${url}/theirs`, description: 'Mine' });

    await submit('Edit', { URL: other, 'Remove x.team': true, 'Client secret': 'secret' });
    await refused('Value of x-key', 'Fill this in');
    await save(null, { 'Value of x-key': 'c' });
    expect(await api('GET', '/endpoints/shop/headers')).toEqual({ names: ['x-key'] });
    expect(await api('GET', '/endpoints/shop')).toMatchObject({
      url: `${other}/`,
      rateLimit: { limit: 100, windowSeconds: 60 },
      ownLimits: { rateLimit: { limit: 50, windowSeconds: 60 }, maxConcurrency: 2 },
      retry: { delaysSeconds: [30, 300, 7200] },
      allowlist: ['127.0.0.1/32'],
      batch: { maxEvents: 10 },
      oauth2: { clientId: 'shop' },
      events: ['*', 'hookseal.delivery.dead_lettered'],
      metadata: { plan: 'gold' },
    });
  });

  test('look-alikes are told apart, and holds are lifted by the operator but not offered to a reader', async () => {
    const { page, server, open, link, button, see, saveSecret, dialog, field, api, submit, save, refused } =
      await start({ sender: { challengeUrls: true } });
    // Paused from the start, so no challenge is sent.
    const url = (await receiver()).replace('http:', 'https:');
    const create = async (given) => (await api('POST', '/endpoints', { status: 'paused', ...given })).endpoint;
    const [first, second] = [
      await create({ url: `${url}/in?token=hunter1`, algorithm: 'ed25519' }),
      await create({ url: `${url}/in?token=hunter2` }),
    ];
    await create({ pull: true, status: 'active', uid: 'eu:reader' });
    await open('acme');
    await page.goto(`${server.url}/#/tenants/acme/endpoints/eu:reader`);
    await see('WEBHOOK_SECRET');
    await link('Endpoints').first().click();
    await page.getByLabel('Status', { exact: true }).selectOption('paused');
    await page.getByLabel('Search endpoints').fill(first.id.slice(-6));
    await page.keyboard.press('Enter');
    await page.reload();
    await expect
      .poll(() => page.locator('.row-link').allTextContents())
      .toEqual([`${url.slice(8)}/in (${first.id.slice(-6)})`]);
    await page.locator('.row-link').click();

    const { cert, key } = createAuthority().issue('shop.test');
    await submit('Edit certificates', { 'Present a client certificate': true, Certificate: 'cert.pem' });
    await refused('Certificate', 'holds no certificate');
    await save(null, { Certificate: `\uFEFF${key}${cert}`.replaceAll('\n', '\r\n') });
    await see('Its client certificate expires on');
    await button('Edit the signature scheme').click();
    await field('Signature scheme').selectOption('nene2');
    await submit(null);
    await see('does not suit this scheme');
    await submit(null, { 'Replace the signing key too': true });
    await saveSecret();
    await button('Verify again').click();
    await see(/^Verify again: ./);
    await save('Waive');
    await save('Suspend', { Reason: 'Unpaid' });
    await see('Reason: Unpaid');
    expect(await button('Resume').count()).toBe(0);
    await button('Lift suspension').click();
    await button('Resume').waitFor();
    await save('Disable');
    expect(await api('GET', `/endpoints/${first.id}`)).toMatchObject({
      status: 'disabled',
      scheme: 'nene2',
      verification: { status: 'waived' },
    });
    await button('Delete').click();
    expect(await dialog.textContent()).toContain(first.id.slice(-6));

    const { token } = await api('POST', '/portal-links', { readOnly: true });
    const reader = await page.context().newPage();
    await reader.goto(`${server.url}/#token=${token}`);
    await reader.getByRole('link', { name: 'Endpoints', exact: true }).click();
    await reader.getByRole('link', { name: second.id.slice(-6) }).click();
    await reader.getByText('Events wait until this URL').waitFor();
    expect(await reader.getByRole('button', { name: /Edit|Add|Verify|Waive|Suspend|Disable|Delete/ }).count()).toBe(0);
    expect(await reader.content()).not.toContain('hunter');
  });
});

import { verifyWebhook } from '@hookseal/middleware/node';
import { describe, expect, test } from 'vitest';
import { clock } from '../../../packages/sender/test/support/harness.js';
import { listen } from '../../../test-support/listen.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { useConsole } from './fixture.js';

describe.skipIf(!isInstalled('chromium'))('in Chromium', { timeout: 120_000 }, () => {
  const start = useConsole();

  test('an operator creates an endpoint, replays its failed delivery and rotates its key', async () => {
    const { page, post, open, button, link, see, saveSecret } = await start();
    const receiver = { secret: '', isDown: true, handled: [] };
    const { url } = await listen((request, response) =>
      verifyWebhook({ secret: receiver.secret, onProblem() {} }, (webhook) => {
        if (receiver.isDown) return { status: 503, body: 'The ledger is down' };
        receiver.handled.push(webhook.type);
      })(request, response),
    );
    async function outcomeOfTest() {
      await button('Send test').click();
      await button('Send').click();
      const outcome = await page
        .getByText(/^HTTP \d+$/)
        .first()
        .textContent();
      await page.goBack();
      return outcome;
    }

    await open('acme');
    await link('Endpoints').click();
    await button('New endpoint').click();
    await page.getByLabel('URL', { exact: true }).fill(` ${url}/hooks `);
    await page.keyboard.press('Enter');
    expect(await button('Done').isDisabled()).toBe(true);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    const first = await saveSecret();
    receiver.secret = first;
    await see('Signing keys');
    const endpointPage = page.url();
    expect(await page.content()).not.toContain(first);

    await link('Dead letters').click();
    await see('No dead letters');
    await post('/acme/events', { type: 'order.paid', data: {} });
    await link('order.paid').click();
    await see('HTTP 503');
    await see('The ledger is down');

    receiver.isDown = false;
    await link('Dead letters').click();
    await button('Replay all').click();
    await see('1 dead letter will be sent');
    await button('Start replay').click();
    await see('1 of 1 delivery succeeded');
    expect(receiver.handled).toEqual(['order.paid']);

    await page.goto(endpointPage);
    await button('Prepare a new key').click();
    const second = await saveSecret();
    await button('Activate').click();
    await button('Activate key').click();
    await see('Retiring');
    expect(await outcomeOfTest()).toBe('HTTP 200');
    await button('Retire the old key').click();
    await button('Retire key').click();
    await see('Retired');
    expect(await outcomeOfTest()).toBe('HTTP 401');
    receiver.secret = second;
    expect(await outcomeOfTest()).toBe('HTTP 200');

    await button('Emergency rotation').click();
    await button('Replace now').click();
    receiver.secret = await saveSecret();
    expect(receiver.secret).not.toBe(second);
    expect(await outcomeOfTest()).toBe('HTTP 200');
    await link('Audit log').click();
    await see(/retire/);
  });

  test('a disabled endpoint is resumed, recovered, edited and deleted', async () => {
    const { page, post, open, button, link, see } = await start();
    const { url } = await listen((_, response) => response.end());
    const { endpoint } = await post('/acme/endpoints', { url });
    await post(`/acme/endpoints/${endpoint.id}/disable`);
    await post('/acme/events', { type: 'order.paid', data: {} });
    await open('acme');
    await link('Endpoints').click();
    await page.getByRole('link', { name: endpoint.url }).click();
    await button('Resume').click();
    await see('1 of 1 delivery succeeded');
    expect(await button('Recover missed events').count()).toBe(0);

    await post(`/acme/endpoints/${endpoint.id}/disable`);
    await post('/acme/events/batch', { events: Array(2).fill({ type: 'order.paid', data: {} }) });
    await page.reload();
    await button('Resume without them').click();
    await button('Recover missed events').click();
    await see('2 of 2 deliveries succeeded');
    await button('Edit').click();
    await page.getByLabel('Description').fill('Warehouse');
    await button('Save').click();
    await see('Warehouse');
    await button('Pause').click();
    await see('Events are queued');
    await button('Delete').click();
    await button('Delete endpoint').click();
    await see('No endpoints yet');
  });

  test("a test event is marked, and an endpoint's page shows the rest that its receiver asked for", async () => {
    const { page, post, open, link, see } = await start();
    const { url } = await listen(({ url }, response) =>
      response.writeHead(url === '/busy' ? 429 : 200, { 'retry-after': '600' }).end(),
    );
    const { endpoint: tested } = await post('/acme/endpoints', { url, events: ['user.*'] });
    const { endpoint: busy } = await post('/acme/endpoints', { url: `${url}/busy` });
    await post(`/acme/endpoints/${tested.id}/test`);
    await post('/acme/events', { type: 'order.paid', data: {} });
    await open('acme');
    await link('Deliveries').click();
    const marked = page.getByRole('row').filter({ has: page.getByText('Test', { exact: true }) });
    await expect.poll(() => marked.locator('.row-link').allTextContents()).toEqual(['webhook.test']);
    await link('Endpoints').click();
    await page.getByRole('link', { name: busy.url }).click();
    await see('asked for a rest');
  });

  test('a read-only portal link sees one tenant, and no action', async () => {
    const { server, page, post, open, button, link, see, saveSecret } = await start();
    const { url } = await listen((_, response) => response.end());
    await post('/acme/endpoints', { url: `${url}/ours` });
    await post('/globex/endpoints', { url: `${url}/theirs` });
    await open('acme');
    await link('Access').click();
    await button('New portal link').click();
    await page.getByLabel('Read only').check();
    await button('Create link').click();
    await page.goto(await saveSecret('Portal link'));
    await see('Expires');
    expect(page.url()).not.toContain('token');
    await link('Endpoints').click();
    await page.getByRole('link', { name: `${url}/ours` }).click();
    await see('HMAC');
    expect(await page.getByRole('button', { name: /Edit|Pause|Delete|test|rotation|Prepare/ }).count()).toBe(0);
    for (const path of ['tenants/globex/endpoints', 'tenants']) {
      await page.goto(`${server.url}/#/${path}`);
      await see('Nothing here');
      expect(await page.content()).not.toMatch(/globex|theirs/);
    }
  });

  test('markup in a payload, response or tenant stays text, and numbers stay as written', async () => {
    const { page, post, open, button, link, see } = await start({ retry: { delaysSeconds: [3600] } });
    const markup = '<img id=injected src=x onerror=alert(1)><script>alert(1)</script>';
    const tenant = '<b id=injected>a/b?#%';
    const path = `/${encodeURIComponent(tenant)}`;
    const { url } = await listen((_, response) => response.writeHead(500, { 'content-type': 'text/html' }).end(markup));
    await post(`${path}/endpoints`, { url });
    await post(`${path}/events`, `{"type":"note.added","data":{"id":9007199254740993,"text":"${markup}"}}`);
    await open(tenant);
    await link('note.added').click();
    expect(await page.getByRole('figure', { name: 'Response' }).textContent()).toContain(markup);
    const body = await page.getByRole('figure', { name: 'Body' }).textContent();
    expect(body).toContain(markup);
    expect(body).toContain('"id": 9007199254740993');
    expect(await page.locator('#injected').count()).toBe(0);
    await page.getByRole('figure', { name: 'Body' }).getByRole('button').click();
    await see('Copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('{"id":9007199254740993,');
    await see('Next retry');
    await button('Retry now').click();
    await see('Attempt 2');
  });

  test('the overview charts each period, and the arrow keys read it out', async () => {
    // The sender's clock stands still, so each attempt is in the minute that the test chooses.
    const time = clock();
    const { server, page, post, open, button, receive } = await start({ sender: { now: time.now } });
    const statuses = [200, 500, 200, 200];
    await post('/acme/endpoints', { url: await receive((_, response) => response.writeHead(statuses.shift()).end()) });
    async function attemptsThisMinute() {
      const headers = { authorization: `Bearer ${server.adminToken}` };
      const { items } = await (await fetch(`${server.url}/api/v1/tenants/acme/activity`, { headers })).json();
      return items.at(-1).succeeded + items.at(-1).failed;
    }
    for (const count of [1, 3]) {
      time.advance(60);
      await post('/acme/events/batch', { events: Array(count).fill({ type: 'order.paid', data: {} }) });
      await expect.poll(attemptsThisMinute).toBe(count);
    }
    await open('acme');
    const chart = page.getByRole('slider', { name: 'Attempts' });
    for (const [period, steps] of [
      ['24 hours', 48],
      ['7 days', 56],
      ['1 hour', 60],
    ]) {
      await button(period).click();
      await expect.poll(() => chart.getAttribute('aria-valuemax')).toBe(String(steps - 1));
    }
    for (const [key, step, reading] of [
      ['ArrowLeft', '58', 'Succeeded 1, Failed 0'],
      ['ArrowLeft', '57', 'Succeeded 0, Failed 0'],
      ['ArrowRight', '58', 'Succeeded 1, Failed 0'],
      ['ArrowRight', '59', 'Succeeded 2, Failed 1'],
    ]) {
      await chart.press(key);
      expect(await chart.getAttribute('aria-valuenow')).toBe(step);
      expect(await chart.getAttribute('aria-valuetext')).toContain(reading);
    }
  });

  test('deliveries are paged, and their filters outlive a reload', async () => {
    const { page, post, open, button, link, see } = await start();
    await post('/acme/endpoints', { url: (await listen((_, response) => response.end())).url });
    await post('/acme/events', { type: 'user.created', data: {} });
    await post('/acme/events/batch', { events: Array(30).fill({ type: 'order.paid', data: {} }) });
    await open('acme');
    await link('Deliveries').click();
    await button('Next').click();
    await see('user.created');
    await page.getByLabel('Event type').fill(' user.created ');
    await page.keyboard.press('Enter');
    await page.reload();
    await see('user.created');
    expect(await page.locator('tbody tr').count()).toBe(1);
    await button('Clear').click();
    await see('order.paid');
    expect(await page.getByLabel('Event type').inputValue()).toBe('');
  });

  test('an API key sees the pages of its scopes, and is signed out once revoked', async () => {
    const { server, page, open, button, link, see, saveSecret } = await start({ expectedErrors: /status of 401/ });
    await open('acme');
    await link('Access').click();
    await button('New API key').click();
    await page.getByLabel('Name', { exact: true }).fill('Support');
    await page.getByLabel('deliveries:read').check();
    await button('Create key').click();
    const token = await saveSecret('API key');

    const other = await page.context().newPage();
    await other.goto(`${server.url}/#token=${token}`);
    await other.getByRole('navigation').waitFor();
    expect(await other.getByRole('navigation').getByRole('link').allTextContents()).toEqual([
      'Overview',
      'Events',
      'Deliveries',
      'Dead letters',
      'Replays',
      'Event catalog',
    ]);
    await button('Revoke').click();
    await button('Revoke key').click();
    await see('Revoked');
    await other.getByText('This API key was revoked').waitFor();
  });

  test('a dead link asks for another, and a refused form keeps its text and gives focus back', async () => {
    const { server, page, button, see } = await start({ expectedErrors: /status of 4(00|01|22)/ });
    await page.goto(`${server.url}/#token=no-longer-valid`);
    await see('This token is not valid');
    await page.getByLabel('Token').fill(` ${server.adminToken} `);
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Tenants', exact: true }).click();
    await button('Open a tenant').first().click();
    await page.keyboard.type('initech\n');
    await button('New endpoint').first().press('Enter');
    await page.keyboard.type('not a url\n');
    await page.getByRole('dialog').getByRole('alert').waitFor();
    expect(await page.getByLabel('URL', { exact: true }).inputValue()).toBe('not a url');
    await page.keyboard.press('Escape');
    await expect.poll(() => page.locator(':focus').textContent()).toBe('New endpoint');
  });
});

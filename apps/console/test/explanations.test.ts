import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../../test-support/servers/process.js';
import { useConsole } from './fixture.js';

const ok = (_, response) => response.end();
const failing = (_, response) => response.writeHead(503).end();

/** Changes the server's real answers, for a state that is too brief, too large or too old for a test to bring about. */
const amend = (page, url, change) =>
  page.route(url, async (route) => {
    // A request can still be under way when the test ends and its page closes.
    const answer = await route
      .fetch()
      .then((response) => response.json())
      .catch(() => undefined);
    if (answer) await route.fulfill({ json: change(answer, route.request().url()) });
  });

describe.skipIf(!isInstalled('chromium'))('what the console explains, in Chromium', () => {
  const startConsole = useConsole();

  async function start(options?) {
    const tools = await startConsole(options);
    const { page, server, post, open } = tools;
    const headers = { authorization: `Bearer ${server.adminToken}` };
    const get = async (path) => (await fetch(`${server.url}/api/v1/tenants/acme${path}`, { headers })).json();
    /** Sends an event that one endpoint takes, and gives the path of its delivery. */
    async function send(type = 'order.paid') {
      const { id } = await post('/acme/events', { type, data: {} });
      return `/deliveries/${(await get(`/deliveries?eventId=${id}`)).items[0].id}`;
    }
    await open('acme');
    return {
      ...tools,
      get,
      send,
      until: (path, expected) => expect.poll(() => get(path)).toMatchObject(expected),
      go: (path) => page.goto(`${server.url}/#/tenants/acme${path}`),
    };
  }

  test("a failing endpoint's page gives the cause, and an edit of its description leaves it failing", async () => {
    const { page, post, send, until, go, button, link, see, receive } = await start({
      retry: { delaysSeconds: [3600] },
    });
    const { endpoint } = await post('/acme/endpoints', { url: await receive(failing) });
    const delivery = await send();
    await until('/overview', { troubles: [{ recentFailure: { status: 503 } }] });
    await go(`/endpoints/${endpoint.id}`);
    await see(/Every attempt since .* has failed\. The receiver answered 503: it is unavailable\./);

    await button('Edit').click();
    await page.getByLabel('Description').fill('Warehouse');
    await button('Save').click();
    await page.locator('.page-header').getByText('Warehouse').waitFor();
    expect(await page.locator('.page-header .badge').textContent()).toBe('Failing');
    await link('See the failure').click();
    await page.waitForURL(`**${delivery}`);
    const accepted = page.getByRole('listitem').filter({ hasText: 'Event accepted' });
    expect(await accepted.locator('time').textContent()).toMatch(/\d{4}.*\d:\d\d:\d\d/);
  });

  test('an unverified endpoint is on the overview, and its delivery says that it waits for the challenge', async () => {
    const { page, post, send, go, button, link, see, receive } = await start({ sender: { challengeUrls: true } });
    const { endpoint } = await post('/acme/endpoints', { url: await receive(failing) });
    await go(await send());
    await see('It cannot go until the receiver has answered the challenge');
    expect(await button('Send now').count()).toBe(0);
    await link('Overview').click();
    await expect
      .poll(() => page.locator('.troubles > li').allTextContents())
      .toEqual([expect.stringMatching(/^Unverified.*has yet to confirm that it wants events.*1 waiting/)]);
    await link('Verify the URL').click();
    await button('Verify again').waitFor();
    expect(page.url()).toContain(endpoint.id);
  });

  test('a delivery says that it waits for its turn, for the sender, or to end with its endpoint', async () => {
    const { page, post, send, go, button, see, receive } = await start();
    const unanswered = [];
    await post('/acme/endpoints', {
      url: await receive((_, response) => unanswered.push(response)),
      maxConcurrency: 1,
    });
    const [, second] = [await send(), await send()];
    await go(second);
    await see('Waiting its turn (probably)');
    await button('Send now').waitFor();

    for (const [reason, words] of [
      ['sender_trouble', 'The operator needs to look at its health'],
      ['endpoint_closed', 'It is about to end unsent'],
    ]) {
      await amend(page, `**${second}`, (found) => ({ ...found, waiting: { reason } }));
      await page.reload();
      await see(words);
      expect(await button('Send now').count()).toBe(0);
    }
    await post(`/acme${second}/cancel`);
    for (const response of unanswered) response.end();
  });

  test('Retry now passes an open breaker with that delivery, and does not resend one that has ended', async () => {
    // The clock stands still, so the breaker never lets a probe through by itself.
    const startedAt = Date.now();
    const { page, post, get, send, until, go, button, see, receive } = await start({
      retry: { delaysSeconds: [3600, 3600] },
      sender: { breaker: { failures: 1 }, now: () => startedAt },
      expectedErrors: /status of 409/,
    });
    await post('/acme/endpoints', { url: await receive(failing) });
    const first = await send();
    await until(first, { attemptCount: 1 });
    const chosen = await send();
    await go(chosen);
    await see('Endpoint keeps failing');
    await button('Send now').click();
    await until(chosen, { attemptCount: 1 });
    expect((await get(first)).attemptCount).toBe(1);

    await go(first);
    await page.route('**/replay', async (route) => {
      await post(`/acme${first}/cancel`);
      await route.continue();
    });
    await button('Retry now').click();
    await see('The delivery has ended meanwhile, so it was not sent again.');
    expect(await get(first)).toMatchObject({ status: 'cancelled', attemptCount: 1 });
  });

  test('a dead letter is found by its id, replayed once by a double click, and discarded by one who may', async () => {
    const { page, post, get, send, until, go, button, link, see, receive } = await start();
    await post('/acme/endpoints', { url: await receive(failing) });
    const [delivery, other] = [await send(), await send()];
    for (const path of [delivery, other]) await until(path, { status: 'dead' });
    const box = page.getByRole('searchbox', { name: 'Search', exact: true });
    await box.fill(delivery.split('/').at(-1));
    await box.press('Enter');
    await page.waitForURL(`**${delivery}`);

    const changes = [];
    page.on('request', (request) => request.method() === 'POST' && changes.push(request.url().split('/').at(-1)));
    await button('Replay').dblclick({ delay: 100 });
    await until(delivery, { status: 'dead', attemptCount: 2 });
    await page.reload();
    await button('Discard').click();
    await button('Discard it').click();
    await see('Someone discarded this dead letter');
    expect([changes, await button('Discard').count()]).toEqual([['replay', 'discard'], 0]);
    expect(await get(delivery)).toMatchObject({ status: 'cancelled', reason: 'discarded', attemptCount: 2 });

    await page.goto((await post('/acme/portal-links', { readOnly: true })).url);
    await link('Dead letters').click();
    await link('order.paid').waitFor();
    expect(await page.locator('main').textContent()).not.toMatch(/replay|discard/i);
    await go(other);
    await see('Every attempt failed');
    expect(await page.getByRole('button', { name: /Discard|Replay/ }).count()).toBe(0);
  });

  test('a list that stopped early says how far it looked, and goes on from there', async () => {
    const { page, post, send, go, button, link, see, receive } = await start();
    await post('/acme/endpoints', { url: await receive(ok) });
    await send('user.created');
    await post('/acme/events/batch', { events: Array(25).fill({ type: 'order.paid', data: {} }) });
    await amend(page, /\/(deliveries|events)\?.*partial=true/, (found, url) =>
      url.includes('cursor=') ? found : { ...found, items: [], searchedTo: '2020-06-15T12:00:00Z' },
    );
    await link('Deliveries').click();
    await see(/Looked back as far as .*2020.* Older deliveries may match too/);
    await see('Nothing matches so far');
    await button('Look further back').click();
    await link('user.created').waitFor();
    expect(await page.getByText('Looked back').count()).toBe(0);

    await go('/events?since=2020-01-01T00:00:00Z');
    await see('No match so far');
    await button('Next').click();
    await link('user.created').waitFor();
  });

  test('a search says when it left out matches or tenants, and then opens no match as if it were the only one', async () => {
    const { server, page, post, link, see } = await start();
    await post('/acme/events/batch', { events: Array(26).fill({ type: 'a', tags: ['sale'], data: {} }) });
    await post('/acme/events', { type: 'order.paid', tags: ['rare'], data: {} });
    const box = page.getByRole('searchbox', { name: 'Search', exact: true });
    await box.fill('sale');
    await box.press('Enter');
    await see('More than these 25 match');

    await page.goto(`${server.url}/#/search`);
    await see('Find anything');
    await amend(page, '**/v1/search?*', (found) => ({ ...found, skippedTenants: true }));
    await box.fill('rare');
    await box.press('Enter');
    await see('were looked for in only some of the tenants');
    expect([await link('order.paid').count(), new URL(page.url()).hash]).toEqual([1, '#/search?q=rare']);
  });

  test('a tenant with only a key is listed, and a stored one called .. is listed with no link', async () => {
    const { server, page, post, link, see } = await start();
    await post('/globex/api-keys', { name: 'Shop', scopes: ['events:write'] });
    await amend(page, '**/v1/tenants?*', (found) => ({
      ...found,
      items: [...found.items, { ...found.items[0], tenant: '..', name: '..' }],
    }));
    await page.goto(`${server.url}/#/tenants`);
    await see('The id “..” cannot be part of a web address');
    expect([await link('globex').count(), await link('..').count()]).toEqual([1, 0]);
  });
});

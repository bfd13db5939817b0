import { execFile } from 'node:child_process';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { firstEventFor } from '../src/overview/first-event.js';
import { useConsole } from './fixture.js';

test('the first event is one that the endpoint takes and the catalog accepts', () => {
  const entry = (type, more) => ({ type, examples: [], schema: null, deprecated: false, ...more });
  const eventFor = (events, catalog, channels = []) => firstEventFor({ events, channels }, catalog).event;
  const schema = {
    required: ['id', 'lines', 'state'],
    properties: {
      id: { type: 'integer', minimum: 5 },
      lines: { type: 'array', minItems: 1, items: { $ref: '#/$defs/line' } },
      state: { enum: ['open'] },
    },
    $defs: { line: { type: 'string', format: 'date' } },
  };
  const catalog = [entry('a.bare', { schema }), entry('b.shown', { schema: {}, examples: [null] })];
  expect(eventFor(['*'], catalog)).toEqual({ type: 'b.shown', data: null });
  expect(eventFor(['a.*'], catalog)).toEqual({ type: 'a.bare', data: { id: 5, lines: ['2030-01-01'], state: 'open' } });
  expect(eventFor(['user.*'], [], ['eu'])).toMatchObject({ type: 'user.created', channels: ['eu'] });
  expect(eventFor(['*'], [entry('loop', { schema: { $ref: '#' } })]).data).toBeNull();
});

describe.skipIf(!isInstalled('chromium') || !isInstalled('curl'))('the overview, in Chromium', () => {
  const start = useConsole();

  /** Answers with the status in its path. */
  async function receiver(receive) {
    const bodies = [];
    const url = await receive(async (req, res) => {
      bodies.push(JSON.parse(await text(req)));
      res.writeHead(Number(req.url.slice(1, 4)) || 200).end();
    });
    return { url: new URL(url).origin, bodies };
  }
  const ticks = (page) => page.getByRole('img', { name: 'Done' }).count();

  test('a first run under a mount path ends in a delivered event, by the curl line as it is shown', async () => {
    const { server, page, button, link, see, saveSecret, receive } = await start();
    const { url, bodies } = await receiver(receive);
    const mounted = await listen((req, res) => {
      const { method, headers } = req;
      if (!req.url.startsWith('/hooks/')) return res.writeHead(404).end();
      const passed = request(server.url + req.url.slice('/hooks'.length), { method, headers }, (answer) =>
        answer.pipe(res.writeHead(answer.statusCode, answer.headers)),
      );
      req.pipe(passed.on('error', () => res.destroy()));
    });
    const example = { note: "it's $HOME `id` !1 \\ \u202e é" };
    await fetch(`${server.url}/api/v1/event-types/invoice.paid`, {
      method: 'PUT',
      headers: { authorization: `Bearer ${server.adminToken}`, 'content-type': 'application/json' },
      body: JSON.stringify({ schema: { type: 'object', required: ['note'] }, examples: [example] }),
    });

    await page.goto(`${mounted.url}/hooks/#token=${server.adminToken}`);
    await page.getByLabel('Tenant', { exact: true }).fill('..');
    expect([await ticks(page), await page.getByRole('slider').count()]).toEqual([0, 0]);
    await page.keyboard.press('Enter');
    await see('A tenant cannot be called');
    await page.getByLabel('Tenant', { exact: true }).fill("O'Neil & $(Sons) [é]/1");
    await page.keyboard.press('Enter');
    await page.getByLabel('Receiver’s URL').fill(url);
    await see('hookseal listen');
    await page.keyboard.press('Enter');
    await saveSecret();
    await button('Make a send-only key').press('Enter');
    await see('Paste this into a terminal');
    expect(await ticks(page)).toBe(2);

    const line = await page.getByRole('figure', { name: 'Command' }).locator('pre').textContent();
    expect(line).toMatch(new RegExp(`^curl '${mounted.url}/hooks/api/v1/`));
    expect(await page.content()).not.toContain(server.adminToken);
    const { stdout } = await promisify(execFile)('sh', ['-c', line], { env: { PATH: process.env.PATH } });
    expect(JSON.parse(stdout).id).toMatch(/^msg_/);
    await see('Your first event was delivered');
    expect(bodies).toMatchObject([{ type: 'invoice.paid', data: example }]);
    expect(await ticks(page)).toBe(4);
    await link('Open the delivery').waitFor();
    const headers = { authorization: /Bearer [^']+/.exec(line)[0] };
    const session = await (await fetch(`${server.url}/api/v1/session`, { headers })).json();
    expect(session).toMatchObject({ tenant: "O'Neil & $(Sons) [é]/1", scopes: ['events:write'] });

    await button('Close the guide').click();
    await see('All is well');
    await page.getByRole('slider', { name: 'Attempts' }).waitFor();
  });

  test('a customer adds an endpoint and sends a test, and each viewer is led to the trouble', async () => {
    const { server, page, post, button, link, see, saveSecret, receive } = await start({
      retry: { delaysSeconds: [3600] },
    });
    const { url, bodies } = await receiver(receive);
    await page.goto((await post('/acme/portal-links')).url);
    await page.getByLabel('Receiver’s URL').fill(url);
    expect(await page.locator('main').textContent()).not.toMatch(/tenant|curl|HOOKSEAL/i);
    await page.keyboard.press('Enter');
    await saveSecret();
    await button('Send test').click();
    await button('Send').click();
    await expect.poll(() => bodies.length).toBe(1);
    await page.waitForURL(/deliveries/);
    await see('Succeeded');
    await link('Overview').click();
    await page.reload();
    await see('All is well');

    await post('/acme/endpoints', { url: `${url}/503?token=hush`, description: 'Billing' });
    await post('/acme/endpoints', { url: `${url}/paused`, status: 'paused' });
    await post('/globex/endpoints', { url: `${url}/410` });
    await post('/globex/events', { type: 'a', data: 1 });
    await post('/acme/events/batch', { events: Array.from({ length: 25 }, () => ({ type: 'a', data: 1 })) });
    const read = async (token) =>
      (
        await fetch(`${server.url}/api/v1/tenants/acme/overview`, { headers: { authorization: `Bearer ${token}` } })
      ).text();
    const key = await post('/acme/api-keys', { name: 'Log', scopes: ['deliveries:read'] });
    await expect.poll(() => read(key.token)).toContain('"status":503');
    expect(await read(key.token)).not.toContain(url);
    const readOnly = await post('/acme/portal-links', { readOnly: true });
    expect(await read(readOnly.token)).not.toContain('hush');

    const rows = page.locator('.troubles > li');
    await page.goto(readOnly.url);
    await see('2 endpoints need attention');
    expect(await rows.allTextContents()).toMatchObject([
      expect.stringMatching(/^Failing.*answered 503: it is unavailable.*Billing.*25 waiting/),
      expect.stringMatching(/^Paused.*25 waitingSee its deliveries$/),
    ]);
    await link('See the failure').press('Enter');
    await page.waitForURL(/deliveries\/dlv_/);

    await page.goto('about:blank');
    await page.goto(`${server.url}/#token=${server.adminToken}`);
    await see('3 endpoints need attention');
    expect(await rows.first().textContent()).toMatch(/^Disabled.*410.*Tenant globex.*Review and resume$/);
    await button('Resume').press('Enter');
    await see('2 endpoints need attention');
  });

  test('with no worker it says so first, and the tile and the chart agree on the backlog', async () => {
    const { page, post, open, see, button, receive } = await start({ role: 'api' });
    const { url } = await receiver(receive);
    await post('/acme/endpoints', { url });
    for (let made = 0; made < 11; made++) await post('/acme/endpoints', { url, status: 'paused' });
    await post('/acme/events/batch', { events: Array.from({ length: 25 }, () => ({ type: 'a', data: 1 })) });
    await open('acme');
    await see('These are the worst 10 of 11');
    expect(await page.locator('main .notice, main .card').first().textContent()).toMatch(/no worker is running/);
    await button('11 paused').click();
    await expect.poll(() => page.getByRole('button', { name: 'Resume' }).count()).toBe(11);
    const chart = page.getByRole('slider', { name: 'Backlog' });
    await chart.focus();
    expect(await chart.getAttribute('aria-valuetext')).toContain('Pending 300');
    expect(await page.locator('.figure', { hasText: 'Backlog' }).textContent()).toContain('300');
  });
});

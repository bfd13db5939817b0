import { verifyWebhook } from '@hookseal/middleware/node';
import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../../test-support/servers/process.js';
import { barriersOn } from './axe.js';
import { useConsole } from './fixture.js';
import { onPostgres, onSqlite } from './servers.js';

const SET_UPS = [
  ['SQLite', onSqlite],
  ...(isInstalled('postgres') ? [['PostgreSQL, with an api and a worker process and HTTPS', onPostgres]] : []),
];
const LOOKS = [
  ['light', 1280],
  ['dark', 390],
];

describe.skipIf(!isInstalled('chromium'))('the whole console, in Chromium', { timeout: 120_000 }, () => {
  const start = useConsole();

  test.each(SET_UPS)('by keyboard alone, an endpoint is made and its dead letter replayed, on %s', async (_, setUp) => {
    const { page, post, open, button, link, see, receive } = await start({ setUp });
    const receiver = { secret: '', isDown: true, handled: [] };
    const url = await receive((request, response) =>
      verifyWebhook({ secret: receiver.secret, onProblem() {} }, (webhook) => {
        if (receiver.isDown) return { status: 503, body: 'The ledger is down' };
        receiver.handled.push(webhook.type);
      })(request, response),
    );
    async function use(control, key = 'Enter', step = 'Tab') {
      await control.first().waitFor();
      expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe('BODY');
      const hasFocus = () => control.evaluateAll((all) => all.includes(document.activeElement));
      for (let presses = 0; !(await hasFocus()); presses++) {
        expect(presses, `Tab does not reach ${control}`).toBeLessThan(60);
        await page.keyboard.press(step);
      }
      await page.keyboard.press(key);
    }
    const goTo = (name) => use(page.getByRole('navigation').getByRole('link', { name }), 'Enter', 'Shift+Tab');

    await open('acme');
    await goTo('Endpoints');
    await use(button('New endpoint'));
    await page.keyboard.type(`${url}\n`);
    receiver.secret = await page.getByRole('figure', { name: 'Signing secret' }).locator('pre').textContent();
    await use(page.getByLabel('I have saved it'), 'Space');
    await use(button('Done'));
    await see('Signing keys');
    await post('/acme/events', { type: 'order.paid', data: {} });
    await goTo('Dead letters');
    await use(link('order.paid'));
    await see('The ledger is down');
    receiver.isDown = false;
    await use(button('Replay'));
    await expect.poll(() => receiver.handled, { timeout: 20_000 }).toEqual(['order.paid']);
  });

  test.each(['an operator', 'a read-only customer'])('no page has a barrier for %s', async (viewer) => {
    const { server, page, post, open, see, receive } = await start();
    const url = await receive(({ url }, response) => response.writeHead(url === '/up' ? 200 : 500).end('Noted'));
    await post('/acme/endpoints', { url: `${url}/up` });
    await post('/acme/endpoints', { url: `${url}/${'down'.repeat(30)}` });
    await post('/acme/events', { type: 'order.paid', data: { note: 'long'.repeat(100) } });
    const { token } = await post('/acme/portal-links', { readOnly: true });
    const barriers = new Map();
    async function check() {
      await page.locator('main').waitFor();
      await page.waitForFunction(() => !document.querySelector('.skeleton'));
      const found = await page.getByText(/This could not be (shown|loaded)/).allTextContents();
      if ((await page.locator('h1').count()) !== 1) found.push(`has no single heading: ${await page.title()}`);
      for (const [colorScheme, width] of LOOKS) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 800 });
        found.push(...(await barriersOn(page)));
      }
      for (const barrier of found) barriers.set(barrier, new URL(page.url()).hash);
    }
    async function visit(hash) {
      await page.evaluate((to) => {
        document.querySelector('main').dataset.left = String(location.hash !== to);
        location.hash = to;
      }, hash);
      await page.locator('main:not([data-left=true])').waitFor();
      await check();
    }
    const hashesOf = (selector) => page.locator(selector).evaluateAll((links) => links.map(({ hash }) => hash));
    const details = new Set();
    async function tour() {
      await see('Audit log');
      for (const section of await hashesOf('aside nav a')) {
        await visit(section);
        const [detail] = await hashesOf(`main a[href^="${section}/"]`);
        if (!detail) continue;
        details.add(section.split('/').at(-1));
        await visit(detail);
      }
    }

    await page.goto(server.url);
    if (viewer === 'an operator') {
      await check();
      await open('');
      await tour();
      await open('acme');
    } else await page.goto(`${server.url}/#token=${token}`);
    await page.locator('aside').getByText('Dead letters').waitFor();
    await tour();
    await visit('#/tenants/acme/search?q=order');
    expect(Object.fromEntries(barriers)).toEqual({});
    expect([...details]).toEqual(expect.arrayContaining(['endpoints', 'events', 'deliveries']));
  });
});

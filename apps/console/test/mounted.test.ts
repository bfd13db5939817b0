import { webhookApi } from '@hookseal/api/express';
import express from 'express';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { newSender } from '../../../packages/api/test/hosts.js';
import { listen } from '../../../test-support/listen.js';
import { isInstalled } from '../../../test-support/servers/process.js';
import { launchChromium } from './browser.js';

const LOGO =
  'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="orange"/></svg>';
const BRAND = { name: 'Acme Pay', logo: LOGO, colors: { accent: '#ffd400' }, signInUrl: '/login' };

describe.skipIf(!isInstalled('chromium'))('a mounted portal, in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium({ testNames: true });
  });
  afterAll(() => browser?.close());

  /** A host with a cookie and careless CORS, and a page of any content on another port. */
  async function start() {
    const other = await listen((req, res) =>
      res.setHeader('content-type', 'text/html').end(decodeURIComponent(req.url.slice(2))),
    );
    const sender = newSender();
    const api = webhookApi({
      sender,
      session: (req) => (req.headers.cookie === 'user=ada' ? { tenant: 'acme', user: 'ada' } : null),
      portal: { ...BRAND, frameAncestors: [`http://partner.test:${other.port}`] },
    });
    const app = express()
      .use((req, res, next) => {
        res
          .set('access-control-allow-origin', req.get('origin') ?? '*')
          .set('access-control-allow-credentials', 'true');
        res.set('access-control-allow-headers', 'x-requested-with');
        req.method === 'OPTIONS' ? res.end() : next();
      })
      .get('/login', (_req, res) => res.cookie('user', 'ada').redirect('/settings/webhooks'))
      .use('/settings/webhooks', api);
    // As a proxy does that strips a prefix.
    const { port } = await listen((req, res) =>
      app(Object.assign(req, { url: req.url.replace(/^\/proxied/, '/settings/webhooks') }), res),
    );
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const visit = (name, html) => page.goto(`http://${name}:${other.port}/?${encodeURIComponent(html)}`);
    return { sender, page, port, visit };
  }

  // A browser sends Sec-Fetch-Site to 127.0.0.1, but not to a name over plain http.
  test.each([
    ['127.0.0.1', '127.0.0.1'],
    ['app.acme.test', 'blog.acme.test'],
  ])('a cookie works on %s, and a page on another port of %s can do nothing with it', async (name, sibling) => {
    const { sender, page, port, visit } = await start();
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const root = `http://${name}:${port}/settings/webhooks`;
    await page.goto(`http://${name}:${port}/proxied`);
    await page.getByText('You are signed out').waitFor();
    expect(await page.content()).not.toMatch(/hookseal|<input/i);

    await page.getByRole('link', { name: 'Sign in to Acme Pay' }).click();
    await page.getByRole('link', { name: 'Endpoints' }).click();
    const create = page.getByRole('button', { name: 'New endpoint' }).first();
    const colorsOf = (button) => [getComputedStyle(button).backgroundColor, getComputedStyle(button).color];
    expect(await create.evaluate(colorsOf)).toEqual(['rgb(255, 212, 0)', 'rgb(0, 0, 0)']);
    expect(await page.title()).toBe('Endpoints · acme · Acme Pay');
    expect(await page.locator('aside').textContent()).not.toMatch(/Hookseal|Sign out/);
    await create.click();
    await page.getByLabel('URL').fill(`http://127.0.0.1:${port}/hooks`);
    await page.keyboard.press('Enter');
    await page.getByLabel('I have saved it').waitFor();
    expect(errors.filter((error) => !error.includes('401'))).toEqual([]);

    const action = `${root}/api/v1/tenants/acme/endpoints`;
    const field = `<input name='{"pull":true,"description":"' value='"}'>`;
    await visit(sibling, `<form method=post enctype=text/plain action="${action}">${field}<button>Go</button></form>`);
    const statuses = await page.evaluate(async (url) => {
      const init = { credentials: 'include', headers: { 'x-requested-with': 'fetch' } };
      const answers = [await fetch(url, init), await fetch(url, { ...init, method: 'POST', body: '{"pull":true}' })];
      return answers.map(({ status }) => status);
    }, action);
    const [posted] = await Promise.all([page.waitForResponse(action), page.getByRole('button').click()]);
    expect([...statuses, posted.status()]).toEqual([403, 403, 403]);
    expect((await sender.endpoints.list({ tenant: 'acme' })).items).toHaveLength(1);
  });

  test('a link works in a frame on a listed site, with no storage, and another site cannot frame it', async () => {
    const { sender, page, port, visit } = await start();
    await page.addInitScript(() =>
      Object.defineProperty(window, 'sessionStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      }),
    );
    const { token } = await sender.portalLinks.create({ tenant: 'acme' });
    const frame = `<iframe width=1000 height=600 src="http://app.acme.test:${port}/settings/webhooks/#token=${token}"></iframe>`;
    await visit('partner.test', frame);
    await page.frameLocator('iframe').getByRole('link', { name: 'Endpoints' }).click();
    await page.frameLocator('iframe').getByRole('button', { name: 'New endpoint' }).first().waitFor();

    const refusal = page.waitForEvent('console', (message) => message.text().includes('frame-ancestors'));
    await visit('other.test', frame);
    await refusal;
    expect(await page.frameLocator('iframe').getByText('Acme Pay').count()).toBe(0);
  });
});

import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './browser.js';
import { onSqlite } from './servers.js';

/** Gives `start()`: a fresh server and page. An unexpected console error or CSP violation fails the test. */
export function useConsole() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async function start({
    setUp = onSqlite,
    expectedErrors = /^$/,
    retry = { delaysSeconds: [] },
    ...options
  } = {}) {
    const { server, receive } = await setUp({ retry, ...options });
    const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] });
    const page = await context.newPage();
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
    });

    async function post(path, body = {}) {
      const response = await fetch(`${server.url}/api/v1/tenants${path}`, {
        method: 'POST',
        headers: { authorization: `Bearer ${server.adminToken}`, 'content-type': 'application/json' },
        body: typeof body === 'string' ? body : JSON.stringify(body),
      });
      expect(response.ok, await response.clone().text()).toBe(true);
      return response.json();
    }
    const button = (name) => page.getByRole('button', { name, exact: true });
    const link = (name) => page.getByRole('link', { name, exact: true });
    return {
      server,
      receive,
      page,
      post,
      button,
      link,
      open: (tenant) => page.goto(`${server.url}/#token=${server.adminToken}&tenant=${encodeURIComponent(tenant)}`),
      see: (text) => page.getByText(text).first().waitFor(),
      async saveSecret(label = 'Signing secret') {
        const secret = await page.getByRole('figure', { name: label }).locator('pre').textContent();
        await page.getByLabel('I have saved it').check();
        await button('Done').click();
        return secret;
      },
    };
  };
}

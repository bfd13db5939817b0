import { describe, expect, test } from 'vitest';
import { isInstalled } from '../../../test-support/servers/process.js';
import { useConsole } from './fixture.js';

describe.skipIf(!isInstalled('chromium'))("the sender's rules, in Chromium", { timeout: 120_000 }, () => {
  const startConsole = useConsole();

  async function start() {
    const tools = await startConsole({ expectedErrors: /status of 422/ });
    const { page, post, receive } = tools;
    const url = await receive((_, response) => response.writeHead(500).end());
    const { endpoint } = await post('/acme/endpoints', { url });
    const field = (label) => page.getByLabel(label, { exact: true });
    /** Fills in and submits a form, and expects each field to be marked with its message. */
    async function refuse(...rows) {
      for (const [label, value] of rows) await field(label).fill(value);
      await page.locator('[type=submit]:not([aria-busy=true])').last().click();
      for (const [label, value, message] of rows) {
        const error = page.locator('.field', { has: field(label) }).getByRole('alert');
        await expect
          .poll(() => error.allTextContents(), { message: label })
          .toEqual([expect.stringContaining(message)]);
        expect(await field(label).getAttribute('aria-invalid')).toBe('true');
        expect(await field(label).inputValue()).toBe(value);
      }
    }
    const go = (path) => page.goto(`${tools.server.url}/#/tenants/acme${path}`);
    await tools.open('acme');
    return { ...tools, url, endpoint, field, refuse, go };
  }

  test("an endpoint's forms show every refusal at its field, in the field's own unit", async () => {
    const { url, endpoint, field, refuse, go, button } = await start();
    const next = async (opener) => {
      await button('Cancel').click();
      await button(opener).click();
    };
    await go(`/endpoints/${endpoint.id}`);
    await button('Edit').click();
    await refuse(['URL', `${url}/a b`, 'has a space']);
    await refuse(['URL', 'example.com/hook', 'Write it in full']);
    await next('Edit limits');
    await refuse(
      ['Most requests', '0', 'This must be at least 1'],
      ['In how many seconds', '90000', 'at most 86400'],
      ['Most requests at once', '1001', 'at most 1000'],
    );
    await refuse(
      ['Most requests', '9'.repeat(400), 'too large'],
      ['In how many seconds', '-1', 'Give a number'],
      ['Most requests at once', '9'.repeat(20), 'too large'],
    );
    await next('Edit batching');
    await field('Send several events in one request').check();
    await refuse(
      ['Most events', '1001', 'at most 1000'],
      ['Largest size, in KiB', '5000', 'at most 4096 KiB'],
      ['Longest wait, in seconds', '61', 'at most 60'],
    );
    await next('Edit retries');
    await refuse(['Wait before each retry', '5m, 31d', 'Each wait must be at most 30d']);
    await refuse(['Wait before each retry', '1s '.repeat(101), 'at most 100 items']);
    await next('Edit name and metadata');
    await button('Add metadata').click();
    await field('Key 1').fill('plan');
    await refuse(['Short name', 'my shop', 'ASCII letters, digits'], ['Value 1', 'a'.repeat(513), 'at most 512']);
    await button('Cancel').click();
    await refuse(['Call the key (optional)', 'a'.repeat(101), 'at most 100']);
  });

  test("a tenant's forms refuse what is too long or too large, and cut nothing short", async () => {
    const { page, server, post, field, refuse, go, button, see } = await start();
    await post('/acme/events', { type: 'order.paid', data: {} });
    await go('/settings');
    await button('Add metadata').click();
    await button('Add metadata').click();
    await field('Value 1').fill('gold');
    await refuse(
      ['Name', 'a'.repeat(257), 'at most 256'],
      ['Most requests', '0', 'at least 1'],
      ['Key 1', 'a'.repeat(65), '1 to 64 characters'],
    );
    for (let row = 3; row <= 8; row++) await button('Add metadata').click();
    for (let row = 1; row <= 8; row++) {
      await field(`Key ${row}`).fill(`key${row}`);
      await field(`Value ${row}`).fill('a'.repeat(512));
    }
    await refuse(['Key 8', 'last', 'The metadata can hold 4096 characters']);
    await button('Suspend').click();
    await refuse(['Reason', 'a'.repeat(501), 'at most 500']);
    await go('/access');
    await button('New API key').click();
    await refuse(['Name', 'a'.repeat(256), 'at most 255']);
    await button('Cancel').click();
    await button('New portal link').click();
    await refuse(['Who it is for', 'a'.repeat(256), 'at most 255']);
    await go('/dead-letters');
    await button('Replay all').click();
    await see('1 dead letter will be sent');
    await refuse(['Deliveries a second', '10001', 'at most 10000']);
    await button('Cancel').click();
    await page.goto(`${server.url}/#/tenants`);
    await button('Open a tenant').click();
    await refuse(['Tenant', 'a'.repeat(256), 'at most 255']);
  });

  test('a customer lowers their own rate', async () => {
    const { page, post, endpoint, field, go, button, see } = await start();
    await page.goto((await post('/acme/portal-links')).url);
    await see('Expires');
    await go(`/endpoints/${endpoint.id}`);
    await button('Edit limits').click();
    await field('Most requests').fill('5');
    await button('Save').click();
    await see('5 requests in 60 s');
    expect(await button("Edit the operator's limits").count()).toBe(0);
  });
});

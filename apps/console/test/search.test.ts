import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { useConsole } from './fixture.js';

const start = useConsole();

async function startWithBox() {
  const started = await start();
  const box = started.page.getByRole('searchbox', { name: 'Search', exact: true });
  async function search(text) {
    await box.fill(text);
    await box.press('Enter');
  }
  const heading = (name) => started.page.getByRole('heading', { name, exact: true, level: 1 }).waitFor();
  const region = (name) => started.page.getByRole('region', { name, exact: true });
  return { ...started, box, search, heading, region };
}

test('support finds an order by id, key and text, reads its event and erases it', async () => {
  const { page, post, open, see, link, button, box, search, heading, region } = await startWithBox();
  const { url } = await listen((_, res) => res.end());
  await post('/acme/endpoints', { url, events: ['order.*'] });
  const data = '{"order":"ORD-1042","note":"<b>Z\\u00fcrich</b>","total":1.10,"big":9007199254740993}';
  const { id } = await post('/acme/events', `{"type":"order.paid","orderingKey":"cart-7","data":${data}}`);
  await post('/acme/events', { type: 'order.shipped', orderingKey: 'cart-7', data: {} });
  await post('/acme/events', { type: 'user.left', data: { user: 'ada' } });
  await post('/globex/events', { type: 'invoice.sent', idempotencyKey: 'inv-9', data: {} });
  await open('acme');
  await link('Events').click();
  await page.getByRole('row', { name: /user\.left No endpoint \{"user":"ada"\}/ }).waitFor();

  const tag = page.getByLabel('Tag', { exact: true });
  await tag.press('/');
  expect(await tag.inputValue()).toBe('/');
  await tag.fill('');
  await page.locator('main').press('/');
  await page.keyboard.type(` "${id.toUpperCase()}" `);
  await page.keyboard.press('Enter');
  await heading('order.paid');
  expect(await region('Payload').locator('pre').textContent()).toMatch(/1\.10,\s+"big": 9007199254740993/);
  await region('Deliveries').getByText('Succeeded').waitFor();
  await region('Events with this ordering key').getByText('order.shipped').waitFor();
  await link('All results of this search').waitFor();
  await page.goBack();
  await heading('Events');

  await search('cart-7');
  await expect
    .poll(() => region('Ids, keys and names').getByRole('link').allTextContents())
    .toEqual(['order.shipped', 'order.paid']);

  await search('inv-9');
  await see('Nothing has this as its id');
  await link('Search all tenants').click();
  await see('in globex');

  await search('<B>ZÜRICH</b>');
  await see(/1 match\. Searched the newest 4 events, back to /);
  await page.reload();
  expect(await page.locator('mark').textContent()).toBe('<b>Zürich</b>');
  expect(await box.inputValue()).toBe('<B>ZÜRICH</b>');
  await link('order.paid').click();
  await button('Erase').click();
  await button('Erase payload').click();
  await see('The payload was erased');
  await search('ORD-1042');
  await see(/No match\. .* Passed over 1 erased payload\./);
});

test('a customer goes further back, sets dates, and reads a body that is not text', async () => {
  const { server, page, post, see, link, button, search, heading } = await startWithBox();
  const raw = await fetch(`${server.url}/api/v1/tenants/acme/events/raw?type=scan.made&uid=scan-1`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.adminToken}` },
    body: Buffer.from([0xff, 0xfe, 0]),
  });
  expect(raw.status).toBe(202);
  await post('/acme/events/batch', { events: Array.from({ length: 30 }, () => ({ type: 'a', data: 'needle' })) });
  const theirs = await post('/globex/events', { type: 'b', data: 'needle' });
  await page.goto((await post('/acme/portal-links')).url);

  await search('needle');
  await see('25 matches. Searched the newest 25 events');
  await button('Search further back').click();
  await see(/5 matches\. Searched 6 older events, .* There are none older\./);
  expect(await link('Search all tenants').count()).toBe(0);
  await page.goto(`${page.url().split('?')[0]}?q=needle&until=2020-01-01T00:00:00Z`);
  await see('There are no events between these dates.');

  await search(theirs.id);
  await see('Nothing has this as its id');
  await search('scan-1');
  await heading('scan.made');
  await see('It went to no endpoint');
  expect(
    await page
      .getByRole('figure', { name: /base64/ })
      .locator('pre')
      .textContent(),
  ).toBe('//4A');
  expect(await button('Erase').count()).toBe(0);
});

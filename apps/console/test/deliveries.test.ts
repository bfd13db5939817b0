import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { useConsole } from './fixture.js';

const start = useConsole();

test('support follows a failing delivery: why it waits, what was sent, a retry and a cancellation', async () => {
  const { page, post, open, button, link, see } = await start({ retry: { delaysSeconds: [3600, 3600] } });
  let requests = 0;
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  const { url } = await listen(async (_, response) => {
    if (++requests > 1) await released;
    response.writeHead(500, { 'x-trace': 'trace-1', 'set-cookie': 'a=cookie-secret' }).end('Stack trace. '.repeat(700));
  });
  await post('/acme/endpoints', { url: `${url}/hooks?token=query-secret`, headers: { 'x-key': 'header-secret' } });
  await post('/acme/events', { type: 'order.paid', data: { order: 'A-1042' }, orderingKey: 'A-1042' });
  await post('/acme/events', { type: 'order.shipped', data: { parcel: 7 }, orderingKey: 'A-1042' });
  await open('acme');
  await link('Deliveries').click();
  await page.getByLabel('Status').selectOption('pending');
  const row = page.getByRole('row').filter({ hasText: 'order.paid' });
  await expect.poll(() => row.innerText()).toMatch(/A-1042.*dlv_.*Waiting to retry/s);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => row.innerText()).toContain('/hooks');
  await page.setViewportSize({ width: 1280, height: 800 });

  await link('order.shipped').press('Enter');
  await see('They share an ordering key');
  expect(await button('Send now').count()).toBe(0);
  await link('Behind an earlier event').click();
  await see(`${url}/hooks?token=…`);
  await see('Response, cut short');
  await page.getByText('Headers, with secrets hidden').press('Enter');
  await see('x-key: [hidden]');
  await see('x-trace: trace-1');
  expect(await page.content()).not.toContain('-secret');

  await button('Retry now').dblclick();
  await see('Sending attempt 2');
  release();
  await see('Attempt 2 ·');
  await button('Cancel delivery').click();
  await button('Stop sending it').click();
  await see('Someone cancelled it');
  // Its two attempts, and the one of the event that waited behind it.
  await expect.poll(() => requests).toBe(3);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole('main').getByRole('link', { name: 'Deliveries', exact: true }).click();
  expect(await page.getByLabel('Status').inputValue()).toBe('pending');
});

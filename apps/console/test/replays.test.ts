import { expect, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { useConsole } from './fixture.js';

const start = useConsole();

async function startWithDeadLetters(types) {
  const started = await start({ expectedErrors: /status of 4(04|22)/ });
  const { server, page, post } = started;
  const receiver = { status: 500, taken: 0 };
  const { url } = await listen((req, res) => {
    if (receiver.status === 200) receiver.taken++;
    req.resume();
    res.writeHead(receiver.status).end();
  });
  async function api(method, path) {
    const headers = { authorization: `Bearer ${server.adminToken}` };
    return (await fetch(`${server.url}/api/v1/tenants/acme${path}`, { method, headers })).json();
  }
  const deadLetters = (count) => expect.poll(async () => (await api('GET', '/dead-letters')).items.length).toBe(count);
  const { endpoint } = await post('/acme/endpoints', { url });
  for (const type of types) await post('/acme/events', { type, data: {} });
  await deadLetters(types.length);
  await started.open('acme');
  await started.link('Dead letters').click();
  return { ...started, api, url, endpoint, receiver, deadLetters, dialog: page.getByRole('dialog') };
}

test('a replay keeps to the filters and the count that were shown, and the rest can be discarded', async () => {
  const { page, post, api, button, link, see, endpoint, receiver, deadLetters, dialog } = await startWithDeadLetters([
    'order.paid',
    'order.sent',
    'user.made',
  ]);
  const type = page.getByLabel('Event type');
  await type.fill('order *');
  await type.press('Enter');
  await see('Give a type such as order.created');
  expect(await type.getAttribute('aria-invalid')).toBe('true');
  await button('Replay matching').press('Enter');
  expect(await dialog.count()).toBe(0);

  await type.fill('order.*');
  await type.press('Enter');
  await link('order.sent').waitFor();
  await page.getByLabel('From').pressSequentially('01');
  await button('Replay matching').click();
  await see('2 dead letters will be sent');
  await button('Start replay').click();
  await dialog.getByText('half typed').waitFor();
  await page.reload();

  await button('Replay matching').click();
  await see('2 dead letters will be sent');
  await see('order.*, to any endpoint, sent at any time');
  await post('/acme/events', { type: 'order.late', data: {} });
  await deadLetters(4);
  receiver.status = 200;
  await button('Start replay').click();
  await see('2 of 2 deliveries succeeded');
  expect(receiver.taken).toBe(2);

  await api('DELETE', `/endpoints/${endpoint.id}`);
  await link('Dead letters').click();
  await button('Replay all').click();
  await see('Passed over: 2 of a deleted endpoint');
  await button('Cancel').click();
  await button('Discard all').click();
  await page.getByLabel('Only those of deleted endpoints').check();
  await see('2 dead letters will be discarded, all of deleted endpoints');
  await button('Discard them').click();
  await see('No dead letters');
  expect((await api('GET', '/audit')).items[0]).toMatchObject({
    action: 'dead_letters.discard',
    target: '2 dead letters',
  });

  await page.goto(`${page.url().split('?')[0]}?endpointId=ep_none`);
  await see('There is no such endpoint');
});

test('missing events go to an endpoint found among many, and the operator cancels and starts replays', async () => {
  const { server, page, post, button, link, see, url, receiver, dialog } = await startWithDeadLetters(['a.b', 'a.c']);
  const add = (path, events) => post('/acme/endpoints', { url: `${url}/${path}`, events });
  await Promise.all(Array.from({ length: 51 }, (_, n) => add(n, ['other'])));
  const { endpoint } = await add('ledger');
  await post(`/acme/endpoints/${endpoint.id}/pause`);
  receiver.status = 200;

  await link('Replays').click();
  await see('No replays yet');
  await button('New replay').click();
  await page.getByLabel('What to send').selectOption('missing');
  await page.getByLabel('Find an endpoint').fill('ledger');
  await see('1 match to choose from');
  await dialog.getByLabel('Endpoint', { exact: true }).selectOption(endpoint.id);
  await page.getByLabel('From').fill('2020-01-01T00:00');
  await page.getByLabel('To', { exact: true }).pressSequentially('01');
  await button('Count them').click();
  await see('Give both the date and the time');
  await page.getByLabel('To', { exact: true }).fill('2999-01-01T00:00');
  await button('Count them').click();
  await see('2 missing events will be sent');
  await button('Start replay').click();
  await see('2 pending');

  await page.goto(`${server.url}/#/replays`);
  await see('of every tenant');
  await see('/ledger');
  await button('Cancel replay').click();
  await button('Stop sending').click();
  await see('2 cancelled');
  await button('New replay').click();
  await page.getByLabel('From').fill('2020-01-01T00:00');
  await page.getByLabel('Event type').fill('a,b');
  await button('Count them').click();
  await dialog.locator('[name=eventType][aria-invalid=true]').waitFor();
  await page.getByLabel('Event type').fill('a.b');
  await button('Count them').click();
  await see('1 dead letter will be sent');
  await button('Start replay').click();
  await see('1 of 1 delivery succeeded');
  expect(receiver.taken).toBe(1);
});

import { expect, test } from 'vitest';
import { z } from 'zod';
import { startReceiver } from '../../server/test/api/running-api.js';
import { outlineOf } from '../src/catalog/schema-outline.js';
import { readEntry } from '../src/catalog/type-names.js';
import { useConsole } from './fixture.js';

const start = useConsole();
const BIG = '9007199254740993';
const schema = {
  type: 'object',
  required: ['id'],
  properties: { id: { type: 'integer', description: '<b>Its</b> number' } },
};

async function startWithCatalog(options) {
  const started = await start({ expectedErrors: /status of 4(09|22)/, ...options });
  const { server, page } = started;
  async function api(method, path, body) {
    const headers = { authorization: `Bearer ${server.adminToken}`, 'content-type': 'application/json' };
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    return (await fetch(`${server.url}/api/v1${path}`, { method, headers, body: text })).json();
  }
  await api('PUT', '/event-types/order.created', `{"schema":${JSON.stringify(schema)},"examples":[{"id":${BIG}}]}`);
  await api('PUT', '/event-types/order.lost', { description: 'A parcel went astray.', deprecated: true });
  await api('PUT', '/event-types/secret.plan', { hidden: true, metadata: { owner: 'ops' } });
  const dialog = page.getByRole('dialog');
  return {
    ...started,
    api,
    dialog,
    field: (label) => dialog.getByLabel(label, { exact: true }),
    press: (name) => dialog.getByRole('button', { name, exact: true }).click(),
    go: (path) => page.evaluate((hash) => location.assign(hash), `#/tenants/acme/${path}`),
    async asCustomer() {
      await page.goto((await started.post('/acme/portal-links')).url);
      await started.link('Event catalog').waitFor();
    },
  };
}

test.each([
  ['order *', 'order.*'],
  ['order,*', 'order.*'],
  ['order*', 'order.*'],
  ['order', 'order.*'],
  ['Order created', 'order.created'],
  ['ordr.created', 'order.created'],
  ['*', undefined],
  ['*.created', undefined],
])('%s is not taken as it is, and %s is suggested', (typed, suggestion) => {
  const reading = readEntry(typed, ['order.*', 'order.created', 'user.created']);
  expect([reading.entries, reading.suggestion]).toEqual([undefined, suggestion]);
});

test('a schema that loops, multiplies or is nonsense has a bounded outline', () => {
  const pair = (at) => ({ properties: { a: { $ref: `#/$defs/${at + 1}` }, b: { $ref: `#/$defs/${at + 1}` } } });
  const count = ({ rows }) => rows.reduce((sum, row) => sum + count(row), 1);
  expect(count(outlineOf({ $ref: '#/$defs/0', $defs: Array.from({ length: 40 }, (_, at) => pair(at)) }))).toBeLessThan(
    500,
  );
  expect(count(outlineOf({ properties: { parent: { $ref: '#' } } }))).toBe(2);
  expect(count(outlineOf({ type: {}, description: {}, properties: { a: null }, oneOf: 3, required: 1 }))).toBe(2);
});

test('a customer reads the catalog, subscribes, sends a test and chooses types', async () => {
  const sender = { notifications: {} };
  const { page, post, api, see, link, button, dialog, field, press, go, asCustomer } = await startWithCatalog({
    sender,
  });
  const { url, received } = await startReceiver();
  const { endpoint } = await post('/acme/endpoints', { url, events: ['secret.plan', 'hookseal.endpoint.failing'] });
  const events = async () => (await api('GET', `/tenants/acme/endpoints/${endpoint.id}`)).events;
  await asCustomer();
  await link('Event catalog').click();
  await see('Deprecated');
  expect(await page.locator('main').textContent()).not.toMatch(/secret|Add type/);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Download OpenAPI').click()]);
  expect(Object.keys(JSON.parse((await (await download.createReadStream()).toArray()).join('')).webhooks)).toEqual([
    'order.created',
    'order.lost',
  ]);
  await page.getByLabel('Search the catalog').pressSequentially('order crea');
  await page.getByText('astray').waitFor({ state: 'detached' });
  await button('order.created').click();
  await page.reload();
  await see('<b>Its</b> number');
  await button('Subscribe').click();
  await expect.poll(() => field('Endpoint').inputValue()).toBe(endpoint.id);
  await press('Subscribe');
  await expect.poll(events).toEqual(['secret.plan', 'hookseal.endpoint.failing', 'order.created']);

  await button('Send test').click();
  const example = await field('Data').inputValue();
  await field('Data').fill(`${example},"type":"other"`);
  await press('Send');
  await see('This is not valid JSON');
  await field('Data').fill(example);
  await press('Send');
  await page.waitForURL(/deliveries\/dlv_/);
  await expect.poll(() => received[0]?.body).toMatch(new RegExp(`"type":"order.created".*"id": ${BIG}`, 's'));

  await go(`endpoints/${endpoint.id}`);
  await button('Send test').click();
  await expect.poll(() => field('Data').inputValue()).toBe(example);
  await field('Type').selectOption('order.lost');
  await expect.poll(() => field('Data').inputValue()).toBe('{}');
  await press('Cancel');

  await page.getByRole('button', { name: /^Edit( endpoint)?$/ }).click();
  const box = field('Find or add a type');
  await box.fill('order *');
  await press('Save');
  await see('Did you mean order.*?');
  await box.fill('ordr.created');
  await box.press('Enter');
  await see('Did you mean order.created?');
  await press('Add it anyway');
  for (const key of ['ArrowDown', 'End', 'Space']) await page.keyboard.press(key);
  await dialog.getByText('Notifications about your endpoints').click();
  await field('hookseal.endpoint.recovered').check();
  await dialog.getByLabel('All events').check();
  await dialog.getByLabel('Only some types').check();
  await press('Save');
  await expect
    .poll(async () => (await events()).sort().join(' '))
    .toBe('hookseal.endpoint.failing hookseal.endpoint.recovered order.created order.lost ordr.created secret.plan');
});

test('with an empty catalog, a type is added only on purpose, and choosing none is refused', async () => {
  const { page, post, open, see, button, link } = await start();
  const { endpoint } = await post('/acme/endpoints', { pull: true });
  await open('acme');
  await link('Endpoints').click();
  await page.locator(`a[href$="${endpoint.id}"]`).click();
  await page.getByRole('button', { name: /^Edit( endpoint)?$/ }).click();
  await page.getByLabel('Only some types').check();
  await button('Save').click();
  await see('Choose at least one type');
  await page.getByLabel('Find or add a type').fill('order,*');
  await button('Add').and(page.locator('.type-picker *')).click();
  await button('Use order.*').click();
  await button('Add it anyway').click();
  const [saved] = await Promise.all([
    page.waitForResponse((answer) => answer.request().method() === 'PATCH'),
    button('Save').click(),
  ]);
  expect([saved.status(), saved.request().postDataJSON().events]).toEqual([200, ['order.*']]);
});

test('the operator adds, edits, hides and deletes stored types, and cannot touch those in code', async () => {
  const sender = { catalog: { 'user.joined': z.object({ name: z.string() }) } };
  const { page, api, open, see, link, button, dialog, field, press } = await startWithCatalog({ sender });
  await open('acme');
  await link('Event catalog').click();
  await button('user.joined In code').click();
  await see('can be changed only there');
  expect(await button('Edit').count()).toBe(0);

  await button('Add type').click();
  await field('Type').fill('Order.Created');
  await press('Add');
  await see('The catalog has order.created already.');
  await field('Type').fill('shop/cart.left');
  await field('Schema').fill(JSON.stringify(schema));
  await field('Examples').fill('[{}]');
  await press('Add');
  await expect.poll(() => field('Examples').getAttribute('aria-invalid')).toBe('true');
  await field('Examples').fill(`[{"id":${BIG}}]`);
  await press('Add');
  await button('Hide').click();
  await button('Show to tenants').waitFor();
  await see(BIG);
  await button('Delete').click();
  await press('Delete');
  await see('No type matches');

  await page.getByLabel('Search the catalog').fill('secret');
  await button('secret.plan Hidden').click();
  // The page cannot read the catalog between these saves, and must not take the first for someone else's.
  await page.route('**/event-types', () => {});
  for (const description of ['Later.', 'Soon.']) {
    await button('Edit').click();
    await field('Description').fill(description);
    await press('Save');
    await dialog.waitFor({ state: 'detached' });
  }
  await page.unrouteAll();
  await expect
    .poll(() => api('GET', '/event-types/secret.plan'))
    .toMatchObject({ description: 'Soon.', hidden: true, metadata: { owner: 'ops' } });
  await button('Edit').click();
  await api('PUT', '/event-types/secret.plan', { description: 'Theirs.' });
  await press('Save');
  await see('has changed since it was read');
});

test('a filter and a template are previewed as they are typed, and a late answer is not shown', async () => {
  const { page, post, api, see, button, dialog, field, press, go, asCustomer } = await startWithCatalog();
  const { endpoint } = await post('/acme/endpoints', { url: (await startReceiver()).url, events: ['order.*'] });
  const body = () => dialog.getByRole('figure', { name: 'Request body' }).textContent();
  await asCustomer();
  await go(`endpoints/${endpoint.id}`);
  await button('Edit filter and transform').click();
  await expect.poll(body).toContain(BIG);
  await press('Cancel');

  await post('/acme/events', { type: 'order.paid', channels: ['eu'], data: { total: 42 } });
  await page.reload();
  await button('Edit filter and transform').click();
  await see('This event matches.');
  await field('Filter').fill('{"data":');
  await see('This is not valid JSON');
  await field('Filter').fill('{"data":{"total":{"$nope":1}}}');
  await expect.poll(() => dialog.getByRole('alert').textContent()).toMatch(/operator/);
  await field('Channels').fill('us');
  await field('Filter').fill('{"data":{"total":{"$gte":100}}}');
  await see('It has none of these channels. The filter does not match it.');
  expect(await field('Filter').getAttribute('aria-invalid')).toBe('false');

  await field('Transform').selectOption('My own template');
  await field('Template').fill('[\n{% nope %}]');
  await expect.poll(() => dialog.getByRole('alert').textContent()).toContain('line 2, column 1');
  const [asked, held] = [[], []];
  await page.route('**/transforms/preview', (route) => {
    asked.push(route.request().postDataJSON().transform.template);
    return asked.length === 1 ? held.push(route) : route.continue();
  });
  await field('Template').fill('{"old": 1}');
  await expect.poll(() => held.length).toBe(1);
  await field('Template').fill('{"sum": {{ data.total }}}');
  await expect.poll(body).toContain('"sum": 42');
  await Promise.all([
    page.waitForEvent('requestfinished', (request) => request === held[0].request()),
    held[0].continue(),
  ]);
  await field('Channels').fill(' eu \nus\n');
  await see('This event would not be sent. The filter');
  expect(await body()).toContain('"sum": 42');
  await press('Save');
  await expect
    .poll(() => api('GET', `/tenants/acme/endpoints/${endpoint.id}`))
    .toMatchObject({
      channels: ['eu', 'us'],
      filter: { data: { total: { $gte: 100 } } },
      transform: { template: '{"sum": {{ data.total }}}' },
    });
});

import { readFileSync, renameSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../../../apps/console/test/browser.js';
import { listen } from '../../../../test-support/listen.js';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { application, failWith, serve } from './fixture.js';

describe.skipIf(!isInstalled('chromium'))('in Chromium', { timeout: 120_000 }, () => {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  /** An unexpected console error or CSP violation fails the test. */
  async function open(app, { expectedErrors = /^$/, ...options } = {}) {
    const command = await serve(app.file);
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const [errors, requests] = [[], []];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('request', (request) => requests.push(request));
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !expectedErrors.test(error))).toEqual([]);
    });
    await page.goto(command.link);
    return {
      command,
      page,
      requests,
      see: (text) => page.getByText(text).first().waitFor(),
      button: (name) => page.getByRole('button', { name, exact: true }),
      confirm: (name) => page.getByRole('dialog').getByRole('button', { name, exact: true }).click(),
      rows: (ids) => expect.poll(() => page.locator('tbody code').allTextContents()).toEqual(ids),
      payload: () =>
        page
          .getByRole('figure', { name: /^Payload/ })
          .locator('pre')
          .textContent(),
      async show(id) {
        const { source, identity } = await app.find(id);
        await page.goto(`${command.origin}/#/event?${new URLSearchParams({ source, identity })}`);
        await page.locator('.page-header p').getByText(id, { exact: true }).waitFor();
      },
    };
  }

  test('it counts, filters and pages, and the URL holds the search but not the token', async () => {
    const app = await application();
    await app.receive({ id: 'dead', type: 'order.refunded' });
    await app.work(failWith('The ledger is down'));
    await app.receive({ id: 'done', source: 'chat', handler() {} });
    await app.receive({ id: 'failed', source: 'chat', handler: failWith('No such room') });
    for (let n = 0; n < 27; n++) await app.receive({ id: `evt_${n}` });
    const waiting = (await app.inspector.list({ state: 'waiting' })).items.map(({ id }) => id);
    const { page, command, requests, see, button, rows } = await open(app);
    const counts = (...values) =>
      expect.poll(() => page.locator('.figure strong').allTextContents()).toEqual(values.map(String));
    const filter = async (label, value) => {
      await page.getByLabel(label, { exact: true }).fill(value);
      await page.keyboard.press('Enter');
    };

    await counts(27, 0, 1, 1, 1);
    expect(page.url()).toBe(`${command.origin}/#/`);
    await page.getByRole('link', { name: /^Waiting/ }).click();
    await rows(waiting.slice(0, 25));
    await button('Next').click();
    await rows(waiting.slice(25));
    await page.reload();
    await page.getByRole('link', { name: 'order.paid' }).first().click();
    await see('waits for a worker');
    await page.getByRole('link', { name: 'Inbox' }).click();
    await rows(waiting.slice(25));
    await button('Previous').click();
    await rows(waiting.slice(0, 25));
    await button('Next').click();
    await page.getByLabel('State', { exact: true }).selectOption('dead');
    await rows(['dead']);
    await see('The ledger is down');
    expect(page.url()).toBe(`${command.origin}/#/?state=dead`);

    for (const [label, value, ids] of [
      ['Event type', ' order.refunded ', ['dead']],
      ['Event id', 'evt_7', ['evt_7']],
      ['Source', 'chat', ['failed', 'done']],
    ]) {
      await button('Clear').click();
      await filter(label, value);
      await rows(ids);
    }
    await counts(0, 0, 1, 0, 1);
    await filter('To', '2020-01-01');
    await see('Nothing matches');
    await filter('To', '');
    await filter('From', '2020-01-01');
    await rows(['failed', 'done']);
    await filter('From', '2999-01-01');
    await see('Nothing matches');

    for (const request of requests) {
      expect(request.url()).not.toContain(command.token);
      expect(request.headers().referer ?? '').not.toContain(command.token);
      expect(new URL(request.url()).origin).toBe(command.origin);
    }
    await page.evaluate(() => history.go(1 - navigation.entries().length));
    expect(
      await page.evaluate(() =>
        navigation
          .entries()
          .map(({ url }) => url)
          .join(),
      ),
    ).not.toContain(command.token);
  });

  test('payloads of every kind are shown as they came, as text, and fit a phone', async () => {
    const app = await application();
    const markup = '<img src=x onerror=alert(1)>';
    const long = `a/b?c=%2F&d#${'w'.repeat(200)}`;
    const large = Buffer.from(`a${'é'.repeat(1_500_000)}`);
    const binary = Uint8Array.from({ length: 5000 }, (_, n) => 255 - (n % 256));
    const as = (type) => ({ 'content-type': type, 'x-note': markup });
    await app.receive({ id: 'json', body: `{"type":"${markup}","n":12345678901234567890,"price":1.10}` });
    await app.work(failWith('<b>down</b>'));
    await app.receive({ id: 'html', body: `<script>alert(1)</script>`, headers: as('text/html') });
    await app.receive({ id: 'large', body: large, headers: as('text/plain') });
    await app.receive({ id: 'binary', body: binary, headers: as('application/octet-stream') });
    await app.receive({ id: long, type: long, source: long.slice(0, 200) });
    const { page, see, show, payload, button } = await open(app, { viewport: { width: 360, height: 740 } });
    async function fitsAsText() {
      expect(await page.locator('main :is(img, script), main code b').count()).toBe(0);
      const overflows = (all) => all.filter((each) => each.scrollWidth > each.clientWidth).length;
      expect(await page.locator('html, .table, .card, pre, .dialog').evaluateAll(overflows)).toBe(0);
    }
    async function downloaded() {
      const [download] = await Promise.all([page.waitForEvent('download'), button('Download payload').click()]);
      return readFileSync(await download.path());
    }

    await see(markup);
    await fitsAsText();
    await page.getByRole('link', { name: long }).click();
    await button('Discard').click();
    await fitsAsText();
    await show('json');
    expect(await payload()).toBe(`{\n  "type": "${markup}",\n  "n": 12345678901234567890,\n  "price": 1.10\n}`);
    await see('<b>down</b>');
    await fitsAsText();
    await show('html');
    expect(await payload()).toBe('<script>alert(1)</script>');
    await see(`x-note: ${markup}`);
    await fitsAsText();
    await show('large');
    expect((await payload()) === `a${'é'.repeat(99_999)}`).toBe(true);
    await see('These are the first 199,999 bytes');
    expect((await downloaded()).equals(large)).toBe(true);
    await show('binary');
    expect(await payload()).toMatch(/^0000 {2}ff fe fd fc fb fa f9 f8\n0008 {2}f7/);
    expect((await downloaded()).equals(binary)).toBe(true);
    await fitsAsText();
  });

  test('it says why events wait, and the keyboard alone retries, reruns and discards them', async () => {
    const app = await application();
    await app.receive({ id: 'dead', type: 'order.refunded' });
    await app.work(failWith('The ledger is down'));
    for (const id of ['first', 'second']) await app.receive({ id, orderingKey: 'order_1' });
    await app.work(failWith('Try later'), [3600]);
    const { page, requests, see, show, button, rows } = await open(app);
    async function press(name) {
      const focused = page.locator(':is(a, button):focus').getByText(name, { exact: true });
      await see(name);
      for (let tabs = 0; tabs < 60 && !(await focused.count()); tabs++) await page.keyboard.press('Tab');
      expect(await focused.count(), name).toBe(1);
      await page.keyboard.press('Enter');
    }
    const confirmByKeyboard = async (name) => {
      await press(name);
      await page.getByRole('dialog').waitFor();
      await press(name);
    };

    await press('order.refunded');
    await press('Rerun');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await app.find('dead')).state).toBe('dead');
    await confirmByKeyboard('Rerun');
    await see('waits for a worker');
    expect(await app.find('dead')).toMatchObject({ state: 'waiting', attempts: 0, errors: [] });
    await confirmByKeyboard('Discard');
    await rows(['second', 'first']);

    await show('second');
    await see('It waits behind an earlier event with the same ordering key');
    expect(await button('Retry now').count()).toBe(0);
    await show('first');
    await see(/waits for its retry in (1h|\d+m)/);
    await press('Retry now');
    await page.locator('[role=dialog] form').evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
    await see('The event is due now.');
    expect(requests.filter((request) => request.method() === 'POST')).toHaveLength(3);
    expect(await app.work(() => {})).toMatchObject({ completed: 2 });
    await see('It has completed.');
    expect(await button('Discard').count()).toBe(0);
  });

  test('an event whose retry comes due while it is on screen then waits for a worker', async () => {
    const app = await application();
    await app.receive({ id: 'late' });
    await app.work(failWith('Try later'), [3600]);
    const { page, see, show, button } = await open(app);
    await page.clock.install();
    await show('late');
    await button('Retry now').waitFor();
    await page.clock.fastForward(3_700_000);
    await see('waits for a worker');
    await button('Retry now').waitFor({ state: 'detached' });
  });

  test('a change that comes too late, a database that has gone and a stopped command are each explained', async () => {
    const app = await application();
    for (const id of ['taken', 'kept']) await app.receive({ id });
    await app.work(failWith('The ledger is down'));
    const expectedErrors = /status of (409|503)|ERR_CONNECTION|ERR_EMPTY_RESPONSE/;
    const { page, command, see, show, button, confirm } = await open(app, { expectedErrors });
    await page.clock.install();

    await show('taken');
    await button('Discard').click();
    await app.inspector.rerun(await app.find('taken'));
    await app.work(() => {});
    await confirm('Discard');
    await see('It has completed.');
    await page.clock.fastForward(60_000);
    expect(await page.getByRole('alert').textContent()).toContain(
      'Discard changed nothing. The event is now completed.',
    );

    await show('kept');
    renameSync(app.file, `${app.file}.old`);
    await button('Rerun').click();
    await confirm('Rerun');
    await see(/^Rerun was not confirmed.*The SQLite file has been deleted, moved or replaced/);
    await see(/^This may be out of date. The database is not available. The SQLite file/);
    renameSync(`${app.file}.old`, app.file);
    expect((await app.find('kept')).state).toBe('dead');
    await page.getByText('This may be out of date').waitFor({ state: 'detached' });

    app.db.exec('DROP TABLE hookseal_inbox_events');
    await page.getByRole('link', { name: 'Inbox' }).click();
    await see(/The database is not available.*tables/);
    await command.stop();
    await page.clock.fastForward(5000);
    await see('The command has stopped');
    await expect.poll(() => page.locator('.figure strong').first().textContent()).toBe('–');
  });

  test('an old link is refused, a pasted one works, and another site cannot frame the page', async () => {
    const expectedErrors = /status of 40[14]|frame-ancestors/;
    const { page, command, see } = await open(await application(), { expectedErrors });
    await page.goto(`${command.origin}/#token=old`);
    await see('That link is not from this run');
    await page.getByLabel('Token').fill(` ${command.link} `);
    await page.keyboard.press('Enter');
    await see('No events yet');

    // Without an icon of its own, the browser asks for one, perhaps after this server has closed.
    const framing = `<link rel="icon" href="data:,"><iframe src="${command.link}"></iframe>`;
    const other = await listen((_, response) => response.setHeader('content-type', 'text/html').end(framing));
    await page.goto(other.url);
    expect(page.frames()[1].url()).toBe('chrome-error://chromewebdata/');
  });
});

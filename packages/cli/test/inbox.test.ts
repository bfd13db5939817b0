import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createReceiver, createWorker } from '@hookseal/verifier';
import { postgresInbox } from '@hookseal/verifier/postgres';
import { signRequest } from '@hookseal/verifier/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '../../../test-support/servers/ports.js';
import { requireProgram } from '../../../test-support/servers/process.js';
import { describeEvent } from '../src/inbox/describe.js';
import { DATABASES } from './databases.js';
import { hookseal, inProjectWith, SECRET } from './terminal.js';

const HOSTILE = 'a\u001b[2J\u202e\nstate       completed';
const quiet = { onProblem: () => {} };

async function receive(inbox, options, id, body, handler) {
  const { headers, body: bytes } = await signRequest({ secret: SECRET, id, body });
  const receiver = createReceiver({ secret: SECRET, inbox, source: 'shop', ...quiet, ...options });
  await receiver.receive({ request: {}, headers, readBody: () => Buffer.from(bytes) }, handler);
}

const store = (inbox, id, body, options) => receive(inbox, { mode: 'store', ...options }, id, body);

/** Runs the events that are due, and gives their ids. */
async function work(inbox, handler, options) {
  const ids = [];
  await createWorker({ inbox, source: 'shop', ...quiet, ...options }).drain((webhook) => {
    ids.push(webhook.id);
    return handler?.();
  });
  return ids;
}

function fail() {
  throw new Error(HOSTILE);
}

test('an event that failed with no error says that its process may have died', () => {
  const event = { state: 'failed', source: 'shop', identity: 'id:cut', attempts: 1, errors: [] };
  expect(describeEvent(event)).toContain('the process dies');
  expect(describeEvent({ ...event, errors: [{ message: 'no stock' }] })).not.toContain('the process dies');
  expect(describeEvent({ ...event, state: 'completed' })).not.toContain('the process dies');
});

describe.each(DATABASES)('hookseal inbox on $name', ({ name, drivers, start }) => {
  let server;
  beforeAll(async () => {
    server = await start();
  });
  afterAll(() => server?.close());

  async function seeded() {
    const { inbox, url, flags = [] } = await server.create();
    await receive(inbox, {}, 'done', { type: 'paid' }, () => {});
    await receive(inbox, {}, 'broke', { type: 'paid' }, fail);
    await store(inbox, 'dead', `{"type":"refunded","n":12345678901234567891,"note":"\u009b"}`);
    await work(inbox, fail, { retryDelaysSeconds: [] });
    await store(inbox, 'later', { type: HOSTILE });
    await work(inbox, fail, { retryDelaysSeconds: [3600] });
    await store(inbox, 'other', Buffer.from([0, 255]), { source: 'crm' });
    const run = (...args) => hookseal(['inbox', ...args, ...flags], undefined, { HOOKSEAL_INBOX_URL: url });
    const ids = async (...args) => (await run('list', '--json', ...args)).json.items.map(({ id }) => id).sort();
    return { inbox, run, ids };
  }

  test('counts, filters and pages', async () => {
    const { run, ids } = await seeded();
    const counts = { waiting: 2, running: 0, failed: 1, dead: 1, completed: 1 };
    expect((await run('counts', '--json')).json).toEqual({ ok: true, counts, capped: false });
    expect((await run('counts', '--source', 'crm')).out).toMatch(/^waiting +1\n.*completed +0$/s);
    expect(await ids('--state', 'Waiting')).toEqual(['later', 'other']);
    expect(await ids('--type', 'paid')).toEqual(['broke', 'done']);
    expect(await ids('--id', 'dead')).toEqual(['dead']);
    expect(await ids('--source', 'crm')).toEqual(['other']);
    expect(await ids('--queue', 'shop')).toEqual(['dead', 'later']);
    expect(await ids('--since', '1h', '--until', '2200-01-01T00:00:00Z')).toHaveLength(5);
    expect(await run('list', '--until', '1h')).toMatchObject({ code: 0, out: 'No events match.' });
    const first = (await run('list', '--limit', '3', '--json')).json;
    const all = [...first.items.map(({ id }) => id), ...(await ids('--cursor', first.nextCursor))];
    expect(all.sort()).toEqual(['broke', 'dead', 'done', 'later', 'other']);
    expect((await run('list', '--limit', '3')).err).toContain(`--cursor ${first.nextCursor}`);
    expect(await run('list', '--cursor', 'nonsense')).toMatchObject({
      code: 2,
      err: expect.stringMatching(/cursor`? is not one/),
    });
  });

  test("shows an event's exact payload and its errors, all as text", async () => {
    const { run } = await seeded();
    expect((await run('show', 'dead')).out).toMatch(
      /state +dead.*attempt 1: handler_failed: a.*\\u202e.*"n": 12345678901234567891/s,
    );
    expect((await run('show', 'dead', '--json')).json.body).toContain('"n":12345678901234567891');
    expect((await run('show', 'other', '--json')).json.bodyBase64).toBe('AP8=');
    expect((await run('show', 'done')).out).toContain('not kept');
    for (const args of [['list'], ['list', '--json'], ['show', 'later'], ['show', 'dead']]) {
      expect((await run(...args)).out).not.toMatch(/(?!\n)\p{Cc}|\u202e|^state +completed/mu);
    }
  });

  test('retries, reruns and discards, and exits with 1 where it cannot', async () => {
    const { inbox, run, ids } = await seeded();
    for (const args of [
      ['retry', 'dead'],
      ['rerun', 'later'],
      ['discard', 'done'],
    ]) {
      expect(await run(...args, '--json')).toMatchObject({ code: 1, json: { error: { code: 'wrong_state' } } });
    }
    expect(await run('rerun', 'absent', '--json')).toMatchObject({ code: 1, json: { error: { code: 'not_found' } } });
    expect(await work(inbox)).toEqual([]);
    expect((await run('retry', 'later')).code).toBe(0);
    expect(await work(inbox)).toEqual(['later']);
    expect((await run('rerun', 'dead', '--json')).json).toEqual({
      ok: true,
      source: 'shop',
      identity: 'id:dead',
      id: 'dead',
    });
    expect(await work(inbox)).toEqual(['dead']);
    expect((await run('discard', 'id:broke')).code).toBe(0);
    expect(await ids()).toEqual(['dead', 'done', 'later', 'other']);
  });

  test('says what runs a failed event again, and why an event may be missing', async () => {
    const { run } = await seeded();
    const advice = 'runs again when its sender retries or resends it';
    expect((await run('show', 'broke')).out).toContain(advice);
    expect((await run('show', 'dead')).out).not.toContain(advice);
    for (const action of ['retry', 'rerun']) {
      expect(await run(action, 'broke')).toMatchObject({ code: 1, err: expect.stringContaining(advice) });
    }
    expect((await run('show', 'absent')).err).toContain('no route handles');
  });

  test('never chooses between events that share an id', async () => {
    const { inbox, run, ids } = await seeded();
    await store(inbox, 'later', {}, { source: 'crm' });
    expect(await run('discard', 'later')).toMatchObject({
      code: 2,
      err: expect.stringContaining('"id:later" --source "crm"'),
    });
    expect((await run('discard', 'id:later', '--source', 'crm')).code).toBe(0);
    expect([await ids('--id', 'later', '--source', 'shop'), await ids('--source', 'crm')]).toEqual([
      ['later'],
      ['other'],
    ]);
  });

  test('looking at a database with no inbox is an error, and creates none', async () => {
    const { url, flags = [], contents } = await server.create();
    const { code, json } = await hookseal(['inbox', 'list', '--database', url, ...flags, '--json']);
    expect([code, json.error.code, await contents()]).toEqual([2, 'no_inbox', []]);
  });

  test.each(drivers)('works in a project that has only %s', async (driver) => {
    const { run, ids } = await seeded();
    inProjectWith(driver);
    expect((await run('discard', 'dead')).code).toBe(0);
    expect(await ids()).toEqual(['broke', 'done', 'later', 'other']);
  });

  if (name === 'SQLite') return;

  test.each(drivers)('%s names a wrong login, database or port, and no password', async (driver) => {
    inProjectWith(driver);
    const closed = new URL(server.url);
    closed.port = String(await freePort());
    for (const [url, cause] of [
      [server.url.replace(/\/\/(\w+@)?/, '//nobody:hunter%402@'), /nobody|WRONGPASS/],
      [server.url.replace(/\w+$/, '99'), /99|out of range/],
      [closed.href.replace(/\/\/(\w+@)?/, '//nobody:hunter%402@'), /ECONNREFUSED/],
    ]) {
      const { code, err } = await hookseal(['inbox', 'counts', '--database', url]);
      expect([code, err]).toEqual([2, expect.stringMatching(cause)]);
      expect(err).not.toContain('hunter');
    }
  });

  if (name !== 'PostgreSQL') return;

  test.each(drivers)('%s finds the default schema, and can write after looking', async (driver) => {
    inProjectWith(driver);
    await store(postgresInbox(server.pool), driver, {});
    expect((await hookseal(['inbox', 'discard', driver, '--database', server.url])).code).toBe(0);
  });

  test('an inbox of the first release is refused, and not migrated', async () => {
    await server.pool.query('CREATE DATABASE old');
    const url = server.url.replace(/\w+$/, 'old');
    const dump = fileURLToPath(new URL('../../../test-support/stored-data/v1/postgres.sql', import.meta.url));
    execFileSync(requireProgram('psql'), ['--quiet', '--file', dump, url]);
    const tables = () =>
      execFileSync(requireProgram('psql'), ['--command', '\\d *.hookseal_inbox*', url], { encoding: 'utf8' });
    const before = tables();
    expect(before).toContain('hookseal_inbox');
    expect((await hookseal(['inbox', 'list', '--database', url, '--json'])).json.error.code).toBe('old_format');
    expect(tables()).toBe(before);
  });
});

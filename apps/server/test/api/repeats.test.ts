import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { startApi } from './running-api.js';

const T = '/tenants/acme';

test('a batch whose outcome is not known can be sent again with its key, and is stored once', async () => {
  const dataDir = tempDir();
  const { call } = await startApi({ dataDir, role: 'api' });
  const database = new Database(join(dataDir, 'hookseal.db'));
  onTestFinished(() => void database.close());
  const send = (data = 1) =>
    call(`POST ${T}/events/batch`, { events: [{ type: 'a', data }] }, { 'idempotency-key': 'k' });

  database.exec("create trigger broken before insert on hookseal_events begin select raise(abort, 'full'); end");
  expect((await send()).status).toBeGreaterThanOrEqual(500);
  database.exec('drop trigger broken');
  const { status, body } = await send();
  expect(status).toBe(202);

  // As if the process had died between the batch's commit and its answer.
  database.exec("update hookseal_answers set state = 'running', answer = null");
  expect((await send()).body).toEqual(body);
  expect((await send(2)).body.code).toBe('idempotency_conflict');
  expect((await call(`GET ${T}/events`)).body.items).toHaveLength(1);
});

test('keys in a query that are not UTF-8 are refused, and not taken for one another', async () => {
  const { call } = await startApi({ role: 'api' });
  const send = async (key) => (await call(`POST ${T}/events/raw?type=a&idempotencyKey=${key}`, 'hello')).status;
  expect([await send('caf%E9'), await send('caf%E8'), await send('caf%C3%A9'), await send('100%')]).toEqual([
    400, 400, 202, 202,
  ]);
});

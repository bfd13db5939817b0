import { Svix, Webhook } from 'svix';
import { expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { tempDir } from '../../../../test-support/temp-dir.js';
import { startApi, startReceiver } from '../api/running-api.js';
import { runImport, secretOf } from './support.js';

async function startSvixApi(options = {}) {
  const api = await startApi({ svixApi: true, ...options });
  return { ...api, client: new Svix(api.server.adminToken, { serverUrl: api.server.url }) };
}

const withoutDates = ({ createdAt, updatedAt, ...rest }) => rest;

async function onPostgres() {
  const postgres = await startPostgres({ fsync: 'off' });
  onTestFinished(() => postgres.close());
  return { databaseUrl: postgres.url, masterKeys: [Buffer.alloc(32, 1).toString('base64')] };
}

test.for(['SQLite', 'PostgreSQL'])(
  "a customer's verifier accepts the new server's delivery, on %s",
  async (store, { skip }) => {
    if (store === 'PostgreSQL' && !isInstalled('postgres')) skip();
    const [from, { url, received }] = [await startSvixApi(), await startReceiver()];
    const type = { name: 'order.paid', description: 'Paid', schemas: { 1: { type: 'object' } }, groupName: 'orders' };
    await from.client.eventType.create(type);
    await from.client.eventType.create({ name: 'order.old', description: 'Old', archived: true });
    const app = await from.client.application.create({
      name: 'Acme',
      uid: 'Acme',
      metadata: { a: 'b' },
      throttleRate: 50,
    });
    const settings = {
      filterTypes: ['order.paid'],
      channels: ['eu'],
      metadata: { c: 'd' },
      throttleRate: 5,
      description: 'Main',
    };
    const main = await from.client.endpoint.create(app.id, {
      url,
      uid: 'Main',
      headers: { 'X-Team': 'red' },
      ...settings,
    });
    const off = await from.client.endpoint.create(app.id, { url, disabled: true });
    const { key } = await from.client.endpoint.getSecret(app.id, main.id);

    const options = { dataDir: tempDir(), allowLoopback: true, ...(store === 'PostgreSQL' && (await onPostgres())) };
    const run = (...args) => runImport(from.server.url, options, args, from.server.adminToken);
    expect((await run('--dry-run')).text).toContain('endpoints: 2 would be made');
    const to = await startSvixApi(options);
    expect((await run('--dry-run')).text).toContain('endpoints: 2 would be made');
    const first = await run();
    expect(first.status, first.text).toBe(0);
    for (const secret of [key, from.server.adminToken]) expect(first.text).not.toContain(secret);

    for (const read of [
      (client) => client.application.get(app.id),
      (client) => client.endpoint.get('Acme', main.id),
      (client) => client.endpoint.get(app.id, off.id),
      (client) => client.eventType.get('order.paid'),
      (client) => client.eventType.get('order.old'),
    ]) {
      expect(withoutDates(await read(to.client))).toEqual(withoutDates(await read(from.client)));
    }
    const again = await run();
    expect(again.text).toContain('endpoints: 0 made, 0 changed, 0 deleted, 2 unchanged');
    expect(again.text).not.toMatch(/Kept as|Needs a person|: changed/);

    await from.client.endpoint.rotateSecret(app.id, main.id, { key: secretOf(7) });
    await from.client.endpoint.delete(app.id, off.id);
    expect((await run()).text).toContain('endpoints: 0 made, 1 changed, 1 deleted');
    await to.client.message.create('Acme', { eventType: 'order.paid', channels: ['eu'], payload: { total: 42 } });
    await expect.poll(() => received).toHaveLength(1);
    const [{ body, headers }] = received;
    for (const secret of [key, secretOf(7)]) expect(new Webhook(secret).verify(body, headers)).toEqual({ total: 42 });
    expect(headers['x-team']).toBe('red');
    const log = (await to.call('GET /tenants/Acme/audit')).body.items.filter(
      ({ actor }) => actor.label === 'import svix',
    );
    expect(new Set(log.map(({ action }) => action))).toEqual(
      new Set(['tenant.import', 'endpoint.import', 'endpoint.delete']),
    );
  },
);

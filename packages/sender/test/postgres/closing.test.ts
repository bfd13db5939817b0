import { fields, internalsOf } from '@hookseal/sender/internal';
import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { gate, openSender } from '../support/harness.js';
import { postgres } from '../support/stores.js';

const create = async (sender, tenant) => ({ tenant, recordId: (await sender.tenants.create({ tenant })).id });
const named = ({ tenant, recordId }) => ({ tenant, [fields.RECORD_ID]: recordId });
const send = (sender, app) => sender.send({ ...named(app), type: 'a', data: 1 });
const close = (sender, app) => internalsOf(sender).tenants.close(app);

/** Two senders, and `stick()`, which starts a write and resolves once that is stuck at a table. */
async function twoSenders() {
  const database = await postgres.create();
  const [here, other] = [openSender(database).sender, openSender(database).sender];
  for (const sender of [here, other]) await sender.migrate();
  const locks = (where) => database.query(`select 1 from pg_locks where ${where}`);
  async function stick(table, write) {
    const blocker = new pg.Client({ connectionString: database.url });
    await blocker.connect();
    onTestFinished(() => blocker.end());
    await blocker.query(`begin; lock table ${database.schema}.${table} in share mode`);
    const writing = write();
    await expect.poll(() => locks(`not granted and relation = '${table}'::regclass`)).toHaveLength(1);
    return () => blocker.query('commit').then(() => writing);
  }
  return { here, other, locks, stick };
}

/** Starts to close a record. Resolves once that has looked twice for the writes that it must wait for, or has ended. */
async function beginClosing(sender, app) {
  const [looked, { query }] = [gate(), pg.Client.prototype];
  let looks = 0;
  const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (text, ...rest) {
    if (rest[0]?.[0] === app.recordId && text.includes('pg_locks') && ++looks === 2) looked.open();
    return query.call(this, text, ...rest);
  });
  const closing = close(sender, app);
  const state = await Promise.race([looked.opened.then(() => 'waiting'), closing]).finally(() => spy.mockRestore());
  expect(state).toBe('waiting');
  return { closing };
}

describe.skipIf(!isInstalled('initdb'))("closing a tenant's record on PostgreSQL", () => {
  test.each([1, 40])(
    'waits for a commit of %i applications, which holds one lock, so the erasure finds its event',
    async (count) => {
      const { here, other, locks, stick } = await twoSenders();
      const apps = await Promise.all(Array.from({ length: count }, (_, index) => create(here, `app-${index}`)));
      const events = apps.map((app) => ({ ...named(app), type: 'a', data: 1 }));
      const finish = await stick('hookseal_events', () => Promise.all(events.map((event) => here.send(event))));
      expect(await locks(`locktype = 'advisory' and objsubid = 2`)).toHaveLength(1);
      const { closing } = await beginClosing(other, apps[0]);
      await Promise.all([finish(), closing]);
      expect(await other.tenants.erase({ tenant: 'app-0' })).toMatchObject({ events: 1 });
    },
  );

  test("holds up no other application's send or deletion while it waits for a stuck write", async () => {
    const { here, other, stick } = await twoSenders();
    const [stuck, quiet] = [await create(here, 'stuck'), await create(here, 'quiet')];
    const entry = {
      ...named(stuck),
      actor: { kind: 'admin', id: 'admin', label: 'Admin' },
      action: 'a.b',
      target: 'a',
    };
    const finish = await stick('hookseal_audit', () => here.audit.add(entry));
    const { closing } = await beginClosing(other, stuck);
    const [refused, sent] = await Promise.allSettled([send(other, stuck), send(other, quiet)]);
    expect([refused.reason.code, sent.status]).toEqual(['not_found', 'fulfilled']);
    await close(other, quiet);
    await Promise.all([finish(), closing]);
  });
});

import { fields, internalsOf } from '@hookseal/sender/internal';
import pg from 'pg';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { openSender, tenant } from '../support/harness.js';
import { postgres } from '../support/stores.js';

describe.skipIf(!isInstalled('initdb'))('on PostgreSQL', () => {
  test("closing a tenant's record waits for a commit that has found it open, so the erasure finds its event", async () => {
    const database = await postgres.create();
    const [here, other] = [openSender(database).sender, openSender(database).sender];
    const { id } = await here.tenants.create({ tenant });
    await other.migrate();
    const blocker = new pg.Client({ connectionString: database.url });
    await blocker.connect();
    onTestFinished(() => blocker.end());
    await blocker.query(`begin; lock table ${database.schema}.hookseal_events in share mode`);
    const waitsFor = (kind) =>
      expect
        .poll(() => database.query('select 1 from pg_locks where not granted and locktype = $1', [kind]))
        .toHaveLength(1);

    const sending = here.send({ tenant, type: 'a', data: 1, [fields.RECORD_ID]: id });
    await waitsFor('relation');
    const closing = internalsOf(other).tenants.close({ tenant, recordId: id });
    await waitsFor('advisory');
    await blocker.query('commit');
    await closing;
    expect(await other.tenants.erase({ tenant })).toMatchObject({ events: 1 });
    await sending;
  });
});

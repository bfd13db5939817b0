import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { gate, scenario, tenant } from '../support/harness.js';
import { postgres } from '../support/stores.js';

test.runIf(isInstalled('postgres'))(
  "an event whose schema is slow does not join its connection's next transaction",
  async () => {
    const checked = gate(true);
    const { database, sender } = await scenario(postgres, {
      start: false,
      catalog: { a: z.number().refine(() => checked.opened) },
    });
    const tx = new pg.Client(database.config.postgres.connectionString);
    await tx.connect();
    onTestFinished(() => tx.end());
    await tx.query('begin');
    const sent = sender.send({ tenant, type: 'a', data: 1 }, { tx });
    await tx.query('rollback');
    await tx.query('begin');
    checked.open();
    await expect(sent).rejects.toMatchObject({ code: 'invalid_input' });
    await tx.query('commit');
    expect(await database.query('select id from hookseal_events')).toEqual([]);
  },
);

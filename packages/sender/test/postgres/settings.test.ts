import { describe, expect, onTestFinished, test } from 'vitest';
import { startPostgres } from '../../../../test-support/servers/postgres.js';
import { openSender } from '../support/harness.js';
import { postgres, postgresDatabase } from '../support/stores.js';
import { connect, order } from './clients.js';

describe.skipIf(postgres.missing)("a PostgreSQL server's settings", () => {
  test('a database that cannot hold all text is refused before it accepts an event', async () => {
    const server = await startPostgres({ fsync: 'off' });
    onTestFinished(server.close);
    await (await connect(server)).query(`create database narrow encoding 'LATIN1' template template0`);
    const { sender } = openSender(await postgresDatabase(server.url.replace(/postgres$/, 'narrow')));
    const refusal = { code: 'invalid_option', message: expect.stringContaining('LATIN1') };
    await expect(sender.migrate()).rejects.toMatchObject(refusal);
    await expect(sender.send(order())).rejects.toMatchObject(refusal);
  });
});

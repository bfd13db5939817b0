import pg from 'pg';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Schema } from '../../src/store/postgres/schema.js';
import { clock, events, gate, scenario, times } from '../support/harness.js';
import { postgres } from '../support/stores.js';
import { begin, count, withOptions } from './clients.js';

describe.skipIf(postgres.missing)('what delivering costs PostgreSQL', () => {
  test('endpoints that fail together are recorded in a few round trips', async () => {
    const answer = gate(500);
    const { database, sender, sink, arrivals } = await scenario(postgres, {
      now: clock().now,
      answer: () => answer.opened,
    });
    const names = times(120, (n) => `t${n}`);
    await Promise.all(names.map((tenant) => sender.endpoints.create({ tenant, url: sink.url })));
    await sender.sendMany(names.flatMap((tenant) => events(1, { tenant })));
    await arrivals(120);

    const queries = vi.spyOn(pg.Client.prototype, 'query');
    onTestFinished(() => queries.mockRestore());
    answer.open();
    await expect.poll(() => count(database, 'hookseal_endpoints where failing_since is not null')).toBe(120);
    const updates = queries.mock.calls.filter(([text]) => /update \S*hookseal_endpoints/.test(text));
    expect(updates.length).toBeGreaterThan(0);
    expect(updates.length).toBeLessThan(30);
  });

  test('beside an idle transaction, a delivery does not pass the rows of all those before it', async () => {
    const database = await postgres.create();
    const connectionString = `${database.url}?application_name=measured`;
    const { sender } = await scenario(
      { create: () => withOptions(database, { connectionString }) },
      { pollIntervalSeconds: 60 },
    );
    // From here on, no row that is deleted can be cleared away.
    await (await begin(database)).query('select txid_current()');
    let delivered = 0;
    sender.on('delivered', () => delivered++);
    for (let round = 1; round <= 30; round++) {
      await sender.sendMany(events(50));
      await expect.poll(() => delivered, { interval: 2 }).toBe(round * 50);
    }
    await sender.close();
    // A backend reports its counts as it ends.
    await expect.poll(() => count(database, `pg_stat_activity where application_name = 'measured'`)).toBe(0);
    const [{ entries }] = await database.query(
      `select sum(idx_tup_read) as entries from pg_stat_user_indexes where relid = 'hookseal_queue'::regclass`,
    );
    expect(entries / delivered).toBeLessThan(10);
  });

  test('beside an idle transaction, an ordered delivery does not pass all the earlier rows of its line', async () => {
    const { database, sender } = await scenario(postgres, { pollIntervalSeconds: 0.01 });
    await (await begin(database)).query('select txid_current()');
    let delivered = 0;
    sender.on('delivered', () => delivered++);
    for (let round = 1; round <= 20; round++) {
      await sender.sendMany(events(50, { orderingKey: 'line' }));
      await expect.poll(() => delivered, { interval: 2 }).toBe(round * 50);
    }
    await sender.close();
    const read = `pg_stat_user_indexes where indexrelid = 'hookseal_queue_lines'::regclass`;
    await expect.poll(() => count(database, `${read} and idx_scan >= 3000`)).toBe(1);
    const [{ entries }] = await database.query(`select idx_tup_read as entries from ${read}`);
    // With no floor, it is over 1,000.
    expect(entries / delivered).toBeLessThan(400);
  });

  test('an event that commits long after later ones of its line still goes before those sent after it', async () => {
    const held = gate(200);
    const { database, sender, sink, send, arrivals } = await scenario(postgres, {
      pollIntervalSeconds: 0.01,
      answer: ({ data }) => (data === 'held' ? held.opened : 200),
    });
    const orderingKey = 'line';
    const tx = await begin(database);
    await sender.send({ ...events(1)[0], data: 'late', orderingKey }, { tx });
    for (let count = 1; count <= 20; count++) await send(count, { orderingKey }).then(() => arrivals(count));
    await send('held', { orderingKey });
    await arrivals(21);
    await tx.query('commit');
    await send('after', { orderingKey });
    held.open();
    await arrivals(23);
    expect(sink.requests.slice(-2).map(({ data }) => data)).toEqual(['late', 'after']);
  });

  test('an API call that stalls inside its transaction does not hold ordered deliveries', async () => {
    const { database, sink, send, arrivals } = await scenario(postgres);
    await (await begin(database)).query(new Schema(database.schema, 1000).lock('queue'));
    for (const data of [1, 2, 3]) await send(data, { orderingKey: 'line' });
    await arrivals(3);
    expect(sink.requests.map(({ data }) => data)).toEqual([1, 2, 3]);
  });
});

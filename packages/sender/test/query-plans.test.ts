import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clock, scenario, tenant, times } from './support/harness.js';
import { sqlite } from './support/stores.js';

/** Records each statement that any connection runs, and gives a function that explains those since its last call. */
function watchPlans(path) {
  const db = new Sqlite(path);
  const statement = Object.getPrototypeOf(db.prepare('select 1'));
  const spies = ['all', 'get', 'run'].map((method) => vi.spyOn(statement, method));
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    db.close();
  });
  return () => {
    const ran = new Map(spies.flatMap(({ mock }) => mock.contexts.map(({ source }, n) => [source, mock.calls[n]])));
    const plans = [...ran].map(([sql, values]) => ({
      sql,
      steps: db
        .prepare(`explain query plan ${sql}`)
        .all(...values)
        .map(({ detail }) => detail),
    }));
    for (const spy of spies) spy.mockClear();
    return plans;
  };
}

async function watched(options) {
  const running = await scenario(sqlite, { start: false, ...options });
  return { ...running, plans: watchPlans(running.database.config.sqlite.path) };
}

/** The tables of ownership, of fan-outs and of replays hold no backlog, and the others are a statement's own rows. */
const BOUNDED =
  /^SCAN (hookseal_(processes|owners|shares|fan_outs|replays|event_types)|wanted|given|asks|lanes|capped|q$|(\d+ )?CONSTANT ROW|\d+-ROW VALUES|\(subquery)/;
const readsATable = (step) => (/^SCAN /.test(step) && !BOUNDED.test(step)) || /AUTOMATIC/.test(step);

test('sending, reading, settling and polling neither read nor sort a whole backlog', async () => {
  const { sender, plans } = await watched({ retry: { delaysSeconds: [0] }, answer: ({ data }) => (data ? 200 : 500) });
  await sender.sendMany(times(5, (data) => ({ tenant, type: 'a', data, orderingKey: 'a', idempotencyKey: `${data}` })));
  let delivered = 0;
  sender.on('delivered', () => delivered++);
  await sender.start();
  await expect.poll(() => delivered).toBe(4);
  await sender.stop();

  const queue = plans().filter(({ sql }) => /hookseal_(queue|finished|events)/.test(sql));
  expect(queue.length).toBeGreaterThan(10);
  for (const { sql, steps } of queue) {
    expect(steps.filter(readsATable), sql).toEqual([]);
    expect(steps.join(), sql).not.toContain('TEMP B-TREE');
  }
});

test('a page of deliveries comes from the index of its filter, with no sort of the history', async () => {
  const { sender, endpoint, send, plans } = await watched();
  const [eventId] = [await send(), await send()];
  const { nextCursor: cursor } = await sender.deliveries.list({ tenant, limit: 1 });
  const endpointId = endpoint.id;
  for (const [filter, index] of [
    [{}, 'events_by_tenant (tenant=? AND seq>? AND seq<?)'],
    [{ cursor, since: new Date(0) }, 'events_by_tenant (tenant=? AND seq>? AND seq<?)'],
    [{ status: 'dead', cursor }, 'by_status (status=? AND tenant=? AND event>? AND event<?)'],
    [{ status: 'dead', endpointId }, 'by_status (status=? AND tenant=? AND event>? AND event<?)'],
    [{ endpointId, cursor }, 'by_endpoint (endpoint=? AND event>? AND event<?)'],
    [{ eventId }, 'PRIMARY KEY (event>? AND event<?)'],
    [{ eventType: 'Rare', cursor }, 'events_by_type (tenant=? AND <expr>=? AND seq>? AND seq<?)'],
  ]) {
    plans();
    await sender.deliveries.list({ tenant, ...filter });
    const all = plans();
    expect(all.flatMap(({ steps }) => steps.filter(readsATable))).toEqual([]);
    for (const { steps } of all.filter(({ sql }) => sql.includes('hookseal_finished'))) {
      expect(steps[0], JSON.stringify(filter)).toContain(index);
      expect(steps).not.toContain('USE TEMP B-TREE FOR ORDER BY');
    }
  }
});

test('disabling, recovering, counting and pruning seek their rows', async () => {
  const time = clock();
  const { sender, ref, send, plans } = await watched({ now: time.now });
  await send({}, { orderingKey: 'a' });
  await sender.endpoints.disable(ref);
  await send();
  await sender.endpoints.resume(ref);
  await sender.deliveries.recover({ tenant, endpointId: ref.id });
  await sender.stats({ tenant });
  await sender.endpoints.list({ tenant });
  await sender.endpoints.delete(ref);
  time.advance(31 * 86_400);
  expect(await sender.prune()).toBe(2);

  for (const { sql, steps } of plans()) {
    // The first reads one row from the end; the others' tables hold no backlog.
    if (/^select "seq" from "hookseal_events" order by|^delete from "hookseal_(replays|limits)"/.test(sql)) continue;
    expect(steps.filter(readsATable), sql).toEqual([]);
    // A few rows of the queue, and no more, are found by endpoint and sorted.
    if (!sql.includes('order by d.event + 0')) expect(steps, sql).not.toContain('USE TEMP B-TREE FOR ORDER BY');
  }
});

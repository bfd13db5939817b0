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

/** Leases are bounded by the slots, and the others are a statement's own rows. */
const BOUNDED = /^SCAN (hookseal_leases|wanted|lanes|capped|CONSTANT ROW|\d+ CONSTANT ROWS|\d+-ROW VALUES|\(subquery)/;
const readsATable = (step) => (/^SCAN /.test(step) && !BOUNDED.test(step)) || /AUTOMATIC/.test(step);

test('sending, claiming, settling and polling neither read nor sort a whole backlog', async () => {
  const { sender, plans } = await watched({ retry: { delaysSeconds: [0] }, answer: ({ data }) => (data ? 200 : 500) });
  await sender.sendMany(times(5, (data) => ({ tenant, type: 'a', data, orderingKey: 'a', idempotencyKey: `${data}` })));
  let delivered = 0;
  sender.on('delivered', () => delivered++);
  await sender.start();
  await expect.poll(() => delivered).toBe(4);
  await sender.stop();

  const queue = plans().filter(({ sql }) => /hookseal_(pending|deliveries|events|leases)/.test(sql));
  expect(queue.length).toBeGreaterThan(15);
  for (const { sql, steps } of queue) {
    expect(steps.filter(readsATable), sql).toEqual([]);
    // A scan sorts its page of lanes.
    if (!sql.includes('recursive')) expect(steps.join(), sql).not.toContain('TEMP B-TREE');
  }
});

test('a page of deliveries comes from the index of its filter, with no sort of the history', async () => {
  const time = clock();
  const { sender, endpoint, send, plans } = await watched({ now: time.now });
  const [eventId] = [await send(), await send()];
  const { nextCursor: cursor } = await sender.deliveries.list({ tenant, limit: 1 });
  const endpointId = endpoint.id;
  for (const [filter, index] of [
    [{}, 'events_by_tenant (tenant=?)'],
    [{ cursor }, 'events_by_tenant (tenant=? AND seq<?)'],
    [{ since: new Date(time.now() + 3_600_000) }, 'events_by_tenant (tenant=? AND seq>?)'],
    [{ status: 'dead', cursor }, 'by_status (status=? AND tenant=? AND event<?)'],
    [{ status: 'dead', endpointId }, 'by_status (status=? AND tenant=?)'],
    [{ endpointId, cursor }, 'by_endpoint (endpoint=? AND event<?)'],
    [{ eventId }, '(id=?)'],
    [{ eventType: 'Rare', cursor }, 'events_by_type (tenant=? AND <expr>=? AND seq<?)'],
  ]) {
    plans();
    await sender.deliveries.list({ tenant, ...filter });
    const { steps } = plans().find(({ sql }) => sql.includes('hookseal_deliveries'));
    expect(steps.join(), JSON.stringify(filter)).toContain(index);
    expect(steps.filter(readsATable)).toEqual([]);
    expect(steps).not.toContain('USE TEMP B-TREE FOR ORDER BY');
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
    expect(steps, sql).not.toContain('USE TEMP B-TREE FOR ORDER BY');
  }
});

import { inspect } from 'node:util';
import { mysqlInbox, mysqlInboxSchema } from '@hookseal/verifier/mysql';
import mysql from 'mysql2';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { isInstalled } from '../../../../test-support/servers/process.js';
import { startRelay } from '../../../../test-support/servers/relay.js';
import { bid, DEATH, due, event, HOUR_MS, named, times } from '../../src/testing/conformance/fixtures.js';
import { receiving } from '../receiver/receiving.js';
import { openInbox, poolFor, useMariadb } from './mysql-database.js';
import { waitingTogether } from './waiting.js';

const numbered = (n, token = 't') => bid(token, { identity: `id:${n}` });
const statesOf = (results) => results.map(({ state }) => state);

describe.skipIf(!isInstalled('mariadbd'))('the MySQL inbox', () => {
  const server = useMariadb({ max_allowed_packet: '1M' });
  const waiting = waitingTogether();
  const counter = async (pattern) =>
    (await server.admin.query('SHOW GLOBAL STATUS LIKE ?', [pattern]))[0].reduce((sum, row) => sum + +row.Value, 0);

  test('takes a callback pool, and refuses what is no pool or has no database', async () => {
    const { url, database } = await openInbox(server);
    const [pool, connection] = [mysql.createPool(url), mysql.createConnection(url)];
    onTestFinished(() => [pool, connection].forEach((each) => void each.end()));
    expect((await mysqlInbox(pool).claim(bid('a'))).state).toBe('claimed');
    for (const wrong of [connection, connection.promise(), url, undefined]) {
      expect(() => mysqlInbox(wrong)).toThrow(/takes a mysql2 pool/);
    }
    const bare = poolFor(url.replace(database, ''));
    expect(() => mysqlInbox(bare)).toThrow(/names no database/);
    expect(() => mysqlInbox(bare, { database: 'a`b' })).toThrow(/`database` must be/);
    expect((await mysqlInbox(bare, { database }).claim(bid('b'))).state).toBe('processing');
  });

  describe('tables', () => {
    test('are created once when several processes start together', async () => {
      const { url } = await openInbox(server);
      const results = await Promise.all(times(6, (n) => mysqlInbox(poolFor(url)).claim(bid(`t${n}`))));
      expect(statesOf(results).sort()).toEqual(['claimed', ...times(5, () => 'processing')]);
    });

    test('that were dropped are not remade, even after a restart, until someone runs the schema', async () => {
      const { inbox, url, admin } = await openInbox(server);
      const handler = vi.fn();
      const running = receiving({ inbox, source: 'billing' });
      await running.send(handler);
      await admin.query('DROP TABLE hookseal_inbox, hookseal_inbox_renewals');
      const restarted = receiving({ inbox: mysqlInbox(poolFor(url)), source: 'billing' });
      for (const { send, problems } of [running, restarted]) {
        expect((await send(handler)).status).toBe(503);
        expect(problems[0].error.message).toMatch(/have been dropped/);
      }
      for (const statement of mysqlInboxSchema()) await admin.query(statement);
      expect([handler.mock.calls.length, (await restarted.send(handler, { id: 'new' })).status]).toEqual([1, 200]);
    });

    test('come from a migration for a user who may not create them', async () => {
      const { url, admin, database } = await openInbox(server);
      await server.admin.query(`CREATE USER plain; GRANT SELECT, INSERT, UPDATE, DELETE ON ${database}.* TO plain`);
      const inbox = mysqlInbox(poolFor(url.replace('root', 'plain')));
      await expect(inbox.claim(bid('a'))).rejects.toThrow(/Run mysqlInboxSchema\(\) in a migration/);
      for (const statement of mysqlInboxSchema()) await admin.query(statement);
      expect((await inbox.claim(bid('a'))).state).toBe('claimed');
    });

    test('are pruned of what has expired, and of nothing else', async () => {
      const { inbox, admin, pool, advance } = await openInbox(server);
      await Promise.all(times(1100, (n) => inbox.claim(numbered(n))));
      await Promise.all(times(550, (n) => inbox.complete(numbered(n))));
      await inbox.renew(numbered(600));
      await inbox.renew({ ...numbered(601), leaseMs: 20 * HOUR_MS });
      for (const identity of ['dead', 'kept']) await inbox.store(event({ identity, orderingKey: 'k' }));
      await inbox.claimDue(due('t'));
      await inbox.release(bid('t', named('dead')), DEATH);
      await advance(11 * HOUR_MS);
      await mysqlInbox(pool).claim(bid('t', named('new')));
      const left = 'SELECT identity FROM hookseal_inbox UNION ALL SELECT token FROM hookseal_inbox_renewals ORDER BY 1';
      await expect
        .poll(async () => (await admin.query(left))[0].map(({ identity }) => `${identity}`))
        .toEqual(['id:601', 'kept', 'new', 't']);
    });
  });

  describe('connections', () => {
    waiting('that go silent are all given up once one has', async () => {
      const relay = await startRelay((await openInbox(server)).url);
      const pool = poolFor(relay.url);
      const inbox = mysqlInbox(pool);
      const claim = vi.spyOn(inbox, 'claim');
      const { send } = receiving({ inbox, source: 'billing' });
      await send(() => {}, { id: 'warm' });
      await Promise.all(times(10, () => pool.query('DO SLEEP(0.2)')));
      relay.silence();
      expect((await send(() => {})).status).toBe(503);
      // The statement's own limit ends a moment after the receiver's.
      await expect(claim.mock.results.at(-1).value).rejects.toThrow(/no answer/);
      const later = await Promise.all(
        times(12, (n) => send(({ id }, { tx }) => void tx.query('DO ?', [id]), { id: `${n}` })),
      );
      expect(later.map(({ status }) => status)).toEqual(times(12, () => 200));
    });

    waiting('that go silent inside `tx` are given up, and their locks are freed for the retry', async () => {
      const { url, admin } = await openInbox(server);
      await admin.query('CREATE TABLE effects (id INT PRIMARY KEY)');
      const relay = await startRelay(url);
      const { send, problems } = receiving({ inbox: mysqlInbox(poolFor(relay.url)), source: 'billing' });
      const write = async (_, { tx }) => void (await tx.query('INSERT INTO effects VALUES (1)'));
      const frozen = send(async (webhook, context) => {
        await write(webhook, context);
        relay.silence();
        await context.tx.query('DO 1');
      });
      const slow = receiving({ inbox: mysqlInbox(admin), source: 'other' }).send(
        async (_, { tx }) => void (await tx.query('DO SLEEP(3)')),
      );
      expect([(await frozen).status, (await slow).status]).toEqual([503, 200]);
      expect(problems[0].error.message).toMatch(/went silent/);
      await expect.poll(async () => (await send(write)).status).toBe(200);
      expect((await admin.query('SELECT id FROM effects'))[0]).toEqual([{ id: 1 }]);
    });

    test('that break before a claim is answered do not hold up the retry', async () => {
      const relay = await startRelay((await openInbox(server)).url);
      const { send, reasons } = receiving({ inbox: mysqlInbox(poolFor(relay.url)), source: 'billing' });
      relay.loseAnswerTo('INSERT INTO');
      expect((await send(() => {})).status).toBe(503);
      await expect.poll(async () => (await send(() => {})).status).toBe(200);
      expect(reasons().at(-1)).toBe('handled');
    });

    test('that were left inside a transaction are not written on', async () => {
      const { inbox, pool, admin } = await openInbox(server, { connectionLimit: 1 });
      await inbox.backlogs(1);
      await pool.query('BEGIN');
      await inbox.claim(bid('a'));
      expect((await admin.query('SELECT 1 FROM hookseal_inbox'))[0]).toHaveLength(1);
    });

    test('go back to the pool with their own isolation level', async () => {
      const { inbox, pool, admin } = await openInbox(server, { connectionLimit: 1 });
      await admin.query('CREATE TABLE counted (id INT)');
      await inbox.get(named());
      const size = async () => (await pool.query('SELECT * FROM counted'))[0].length;
      await pool.query('BEGIN');
      await size();
      await admin.query('INSERT INTO counted VALUES (1)');
      expect(await size()).toBe(0);
    });
  });

  describe('calls at once', () => {
    test('share statements, and two copies of an event among them are told apart', async () => {
      const { inbox } = await openInbox(server);
      await inbox.backlogs(1);
      const writes = async () => (await counter('Com_insert')) + (await counter('Com_update%'));
      const before = await writes();
      const bids = times(60, (n) => numbered(n >> 1, `t${n}`));
      const claims = await Promise.all(bids.map((each) => inbox.claim(each)));
      const isWon = claims.map(({ state }) => state === 'claimed');
      expect(times(30, (n) => isWon[2 * n] !== isWon[2 * n + 1])).not.toContain(false);
      expect(await Promise.all(bids.map((each) => inbox.complete(each)))).toEqual(isWon);
      const stored = await Promise.all(times(60, (n) => inbox.store(event({ identity: `stored ${n >> 1}` }))));
      expect(times(30, (n) => stored[2 * n] !== stored[2 * n + 1])).not.toContain(false);
      expect((await writes()) - before).toBeLessThan(20);
    });

    test('are not failed by one that the server refuses, or that is too long', async () => {
      const { inbox, admin } = await openInbox(server, { session: "sql_mode = ''" });
      await inbox.backlogs(1);
      await admin.query(
        "ALTER TABLE hookseal_inbox ADD CHECK (identity <> 'id:5' AND NOT (identity = 'id:6' AND phase = 2))",
      );
      const failures = async (calls) =>
        (await Promise.allSettled(calls)).flatMap(({ status }, n) => (status === 'rejected' ? [n] : []));
      const bids = times(12, (n) => numbered(n === 8 ? 'x'.repeat(2000) : n));
      expect(await failures(bids.map((each) => inbox.claim(each)))).toEqual([5, 8]);
      expect(await failures(bids.map((each) => inbox.complete(each)))).toEqual([6]);
      expect((await inbox.count({}, 99)).counts).toMatchObject({ completed: 9, running: 1 });
    });

    test.each([0, 5])('are not held by a locked row, at place %i among them', async (locked) => {
      const { inbox, admin } = await openInbox(server);
      await Promise.all(times(12, (n) => inbox.claim(numbered(n))));
      const holder = await admin.getConnection();
      await holder.query('BEGIN');
      await holder.query("SELECT 1 FROM hookseal_inbox WHERE source = 'billing' AND identity = ? FOR UPDATE", [
        `id:${locked}`,
      ]);
      const completions = times(12, (n) => inbox.complete(numbered(n)));
      const claims = times(12, (n) => inbox.claim(numbered(n === locked ? n : `new ${n}`, 'u')));
      const others = (calls) => Promise.all(calls.toSpliced(locked, 1));
      expect([await others(completions), statesOf(await others(claims))]).toEqual([
        times(11, () => true),
        times(11, () => 'claimed'),
      ]);
      await holder.query('ROLLBACK');
      expect([await completions[locked], (await claims[locked]).state === 'claimed']).toEqual([true, false]);
    });

    test('from several processes, in opposite orders, each win an event once', async () => {
      const { url } = await openInbox(server);
      const race = (inbox, n) => times(200, (k) => inbox.claim(numbered(n % 2 ? k : 199 - k, `t${n}`)));
      const results = await Promise.all(times(4, () => mysqlInbox(poolFor(url))).flatMap(race));
      expect(statesOf(results).filter((state) => state === 'claimed')).toHaveLength(200);
    });

    test('stay within max_allowed_packet, and an event that cannot is refused by name', async () => {
      const { inbox } = await openInbox(server);
      const store = (size, n) => inbox.store(event({ identity: `${size} ${n}`, body: new Uint8Array(size).fill(65) }));
      const refused = store(900_000, 0).catch((error) => error);
      const sizes = [...times(70, () => 5500), ...times(6, () => 300_000)];
      expect(await Promise.all(sizes.map(store))).not.toContain(false);
      expect((await refused).message).toMatch(/max_allowed_packet/);
      expect(await inbox.claimDue(due('t', { limit: 99 }))).toHaveLength(76);
    });
  });

  test('an error holds no part of the payload', async () => {
    const { inbox, admin } = await openInbox(server);
    await inbox.backlogs(1);
    await admin.query('ALTER TABLE hookseal_inbox ADD CHECK (queue IS NULL)');
    const error = await inbox.store(event({ body: Buffer.from('private') })).catch((thrown) => thrown);
    expect(error.message).toMatch(/CONSTRAINT/);
    expect(inspect(error)).not.toMatch(/cHJpdmF0|private/);
  });

  test('a worker passes over a locked event, and keeps its line waiting', async () => {
    const { inbox, admin } = await openInbox(server);
    for (const identity of 'abc') await inbox.store(event({ identity, orderingKey: identity === 'c' ? 'other' : 'k' }));
    const holder = await admin.getConnection();
    await holder.query('BEGIN');
    await holder.query("SELECT 1 FROM hookseal_inbox WHERE source = 'billing' AND identity = 'a' FOR UPDATE");
    expect(await inbox.claimDue(due('t'))).toMatchObject([named('c')]);
    await holder.query('ROLLBACK');
    expect(await inbox.claimDue(due('u'))).toMatchObject([named('a')]);
  });

  test('workers in several processes run each line in its order of arrival', async () => {
    const { url } = await openInbox(server);
    const inboxes = times(4, () => mysqlInbox(poolFor(url)));
    const [ran, untilMs] = [times(40, () => []), Date.now() + 20_000];
    async function produce(key) {
      for (let n = 0; n < 10; n++)
        await inboxes[n % 4].store(event({ identity: `${key} ${n}`, orderingKey: `${key}` }));
    }
    async function work(inbox) {
      while (ran.flat().length < 800 && Date.now() < untilMs) {
        const token = crypto.randomUUID();
        const run = async ({ identity }) => {
          const [key, n] = identity.split(' ').map(Number);
          ran[key].push(n);
          await new Promise((resolve) => setTimeout(resolve, (key + n) % 4));
          ran[key].push(n);
          expect(await inbox.complete(bid(token, { identity }))).toBe(true);
        };
        await Promise.all((await inbox.claimDue(due(token, { limit: 8 }))).map(run));
      }
    }
    await Promise.all([...times(40, produce), ...inboxes.map(work)]);
    expect(ran).toEqual(times(40, () => times(20, (n) => n >> 1)));
  });

  test('no call reads all of a large table', async () => {
    const { inbox, admin } = await openInbox(server);
    await inbox.store(event({ identity: 'dead', type: 'rare' }));
    await inbox.claimDue(due('t'));
    await inbox.release(bid('t', named('dead')), DEATH);
    await inbox.store(event({ identity: 'waiting', type: 'rare' }));
    await admin.query(`INSERT INTO hookseal_inbox (first_seen_ms, nonce, source, identity, phase, lease_until_ms)
      SELECT ${Date.now()} + seq, seq, 'bulk', LPAD(seq, 6, '0'), 2, 0 FROM seq_1_to_100000`);
    async function reading(most, call) {
      const before = await counter('Handler_read%');
      const result = await call();
      expect((await counter('Handler_read%')) - before).toBeLessThan(most);
      return result;
    }
    expect(await reading(5000, () => inbox.count({}, 100))).toMatchObject({ isCapped: true, counts: { dead: 1 } });
    expect(await reading(1000, () => inbox.backlogs(100))).toMatchObject([{ waiting: 1, dead: 1 }]);
    expect((await reading(1000, () => inbox.list({ state: 'dead' }, 10))).records).toMatchObject([named('dead')]);
    expect(await reading(1000, () => inbox.listDead('jobs', 10))).toMatchObject([named('dead')]);
    expect(await reading(1000, () => inbox.claimDue(due('u')))).toMatchObject([named('waiting')]);
    const rare = [];
    let next;
    do {
      const page = await reading(45_000, () => inbox.list({ type: 'rare' }, 10, next));
      rare.push(...page.records);
      next = page.next;
    } while (next);
    expect(rare).toHaveLength(2);
    await expect(inbox.list({}, 10, '1 OR 1')).rejects.toThrow(/cursor/);
  });
});

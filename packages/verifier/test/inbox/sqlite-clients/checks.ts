// Each runs inside its client's runtime, and must use nothing of Node's. `query` is the application's own access.
import { createReceiver, createWorker } from '@hookseal/verifier';
import { sqliteInboxSchema } from '@hookseal/verifier/sqlite';
import { inboxConformance, signRequest } from '@hookseal/verifier/testing';
import { bid, due, event, has, times } from '../../../src/testing/conformance/fixtures.js';

export const secret = `whsec_${btoa('s'.repeat(32))}`;
const EFFECT = 'INSERT INTO effects VALUES (1)';

export async function send(inbox, handler, { id = 'msg_1', ...options } = {}) {
  let reason;
  let error;
  const hooks = { onOutcome: (outcome) => (reason = outcome.reason), onProblem: (problem) => (error = problem.error) };
  const { headers, body } = await signRequest({ secret, id, body: '{"type":"a"}' });
  const readBody = () => (typeof body === 'string' ? new TextEncoder().encode(body) : body);
  await createReceiver({ secret, inbox, source: 'billing', ...hooks, ...options }).receive(
    { headers, readBody },
    handler,
  );
  return { reason, message: error?.message };
}

const effects = async (query) => Number((await query('SELECT count(*) AS n FROM effects'))[0].n);
const failureOf = (promise) => promise.then(() => 'no failure').catch((error) => error.message);
const says = (message, words) => has(message.includes(words) ? words : message, words);

const everywhere = {
  async 'tx commits its writes with the completion, once'({ inbox, write, query }) {
    const handler = async (_, { tx }) => {
      await write(tx, EFFECT, EFFECT);
      throw new Error('afterwards');
    };
    has(
      [await send(inbox, handler), await send(inbox, handler)],
      [{ reason: 'handler_failed' }, { reason: 'duplicate' }],
    );
    has(await effects(query), 2);
  },

  async 'a write that fails in tx undoes the others and the completion'({ inbox, write, query }) {
    const failed = await send(
      inbox,
      async (_, { tx }) => void (await write(tx, EFFECT, 'INSERT INTO effects VALUES (NULL)')),
    );
    says(failed.message, 'NOT NULL constraint failed: effects.n');
    has(await effects(query), 0);
    has(await send(inbox, async (_, { tx }) => void (await write(tx, EFFECT))), { reason: 'handled' });
    has(await effects(query), 1);
  },

  async 'a run that has lost its lease commits nothing'({ inbox, write, query, advance }) {
    const outcome = await send(inbox, async (_, { tx }) => {
      advance(30_000);
      has(await send(inbox, async (_, { tx }) => void (await write(tx, EFFECT))), { reason: 'handled' });
      await write(tx, EFFECT, EFFECT);
    });
    has([outcome.reason, await effects(query)], ['lease_lost', 1]);
  },

  async 'a second tx is refused, even while the first is under way'({ inbox, write, query }) {
    const { message } = await send(inbox, (_, { tx }) => Promise.all([write(tx, EFFECT), write(tx, EFFECT)]));
    says(message, 'runs once');
    has(await effects(query), 1);
  },

  async 'a worker runs a stored event with tx'({ inbox, write, query }) {
    has(await send(inbox, undefined, { mode: 'store' }), { reason: 'stored' });
    const worker = createWorker({ secret, inbox, source: 'billing' });
    has(await worker.drain(async (_, { tx }) => void (await write(tx, EFFECT))), { completed: 1 });
    has([await effects(query), await query('SELECT 1 FROM hookseal_inbox_requests')], [1, []]);
  },

  async 'one bad row fails none of the calls made with it'({ inbox, query }) {
    await inbox.claim(bid('first'));
    await query(`CREATE TRIGGER picky BEFORE INSERT ON hookseal_inbox_events WHEN new.identity = 'n7'
      BEGIN SELECT RAISE(ABORT, 'not this one'); END`);
    const results = await Promise.allSettled(times(20, (n) => inbox.store(event({ identity: `n${n}` }))));
    has(
      results.map(({ value }) => value),
      times(20, (n) => (n === 7 ? undefined : true)),
    );
    has((await inbox.claimDue(due('a', { limit: 50 }))).length, 19);
    has((await query('SELECT 1 FROM hookseal_inbox_requests')).length, 19);
  },

  async 'dropped tables are not remade until the schema is run'({ inbox, reopen, query }) {
    await inbox.claim(bid('a'));
    for (const table of ['', '_events', '_requests']) await query(`DROP TABLE hookseal_inbox${table}`);
    for (const each of [inbox, reopen()]) says(await failureOf(each.claim(bid('b'))), 'tables were dropped');
    for (const sql of sqliteInboxSchema.split(/;\n(?=CREATE|$)/).filter(Boolean)) await query(sql);
    has(await inbox.claim(bid('b')), { state: 'claimed' });
  },
};

const inFiles = {
  async "the application's rollback cannot erase a completion"({ inbox, query }) {
    await inbox.claim(bid('a'));
    query('BEGIN');
    const completing = inbox.complete(bid('a'));
    await new Promise((resolve) => setTimeout(resolve, 20));
    query('ROLLBACK');
    has([await completing, await inbox.claim(bid('b'))], [true, { state: 'completed' }]);
  },

  async 'a lock held on this thread is waited for, and holds up no duplicate'({ inbox, query, connect }) {
    await inbox.claim(bid('a'));
    await inbox.complete(bid('a'));
    query('PRAGMA busy_timeout = 60000');
    const other = connect();
    other.exec('BEGIN IMMEDIATE');
    const claiming = inbox.claim(bid('a', { identity: 'new' }));
    await new Promise((resolve) => setTimeout(resolve, 20));
    has(await inbox.claim(bid('b')), { state: 'completed' });
    other.exec('COMMIT');
    has(await claiming, { state: 'claimed' });
  },

  async "tx() runs with `synchronous` at FULL or above, and the application's settings are put back"({ inbox, query }) {
    const settings = () =>
      ['synchronous', 'busy_timeout'].map((name) => Number(Object.values(query(`PRAGMA ${name}`)[0])));
    for (const level of [0, 1, 2, 3]) {
      for (const setting of [`synchronous = ${level}`, 'busy_timeout = 1234']) query(`PRAGMA ${setting}`);
      let during;
      await send(inbox, (_, { tx }) => void tx(() => (during = settings())), { id: `msg_${level}` });
      has(
        [during, settings()],
        [
          [Math.max(level, 2), 0],
          [level, 1234],
        ],
      );
    }
  },
};

const onCloudflare = {
  async 'the largest body that fits comes back, and a larger one is refused by name'({ inbox }) {
    says(await failureOf(inbox.store(event({ body: new Uint8Array(2_000_000) }))), '2000000 bytes is too large');
    has(await inbox.store(event({ body: new Uint8Array(1_999_900).fill(7) })), true);
    const [{ body }] = await inbox.claimDue(due('a'));
    has([body.length, body.at(-1)], [1_999_900, 7]);
  },

  async 'a worker can claim more events than a statement has parameters'({ inbox }) {
    await Promise.all(times(120, (n) => inbox.store(event({ identity: `n${n}` }))));
    has((await inbox.claimDue(due('a', { limit: 1000 }))).length, 120);
  },
};

const onD1 = {
  async 'tx gives the results of its statements, and need not be awaited'({ inbox, db }) {
    let results;
    const statements = [db.prepare(EFFECT), db.prepare('SELECT count(*) + ? AS n FROM effects').bind(10)];
    const handler = (_, { tx }) => {
      results = tx(statements);
    };
    has(await send(inbox, handler), { reason: 'handled' });
    has(await results, [{ meta: { changes: 1 } }, { results: [{ n: 11 }] }]);
  },

  async 'tx refuses a function, and a statement that has run'({ inbox, db }) {
    for (const wrong of [() => {}, [await db.prepare('SELECT 1').run()]]) {
      says((await send(inbox, (_, { tx }) => tx(wrong))).message, 'array of statements');
    }
  },
};

/** The checks for one client, by name. Each takes what `open()` gives. */
export function checksFor(client) {
  const checks = {
    ...everywhere,
    ...({ D1: { ...onCloudflare, ...onD1 }, 'Durable Object': onCloudflare }[client] ?? inFiles),
  };
  let current;
  const declare = (name, run) => {
    checks[name] = (opened) => {
      current = opened;
      return run();
    };
  };
  inboxConformance(declare, () => current);
  return checks;
}

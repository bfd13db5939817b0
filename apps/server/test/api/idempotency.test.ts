import { randomBytes } from 'node:crypto';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { rewrapAll } from '../../src/operations/rewrap.js';
import { clock, onBothDatabases } from './databases.js';
import { startApi, startReceiver } from './running-api.js';

const T = '/tenants/acme';
const keyed = (key) => ({ 'idempotency-key': key });
const outcome = ({ status, body }) => [status, body.code];

onBothDatabases((fresh, kind) => {
  async function start() {
    const { options, query } = await fresh();
    const time = clock();
    const another = (more?) => startApi({ ...options, sender: { now: time.now }, ...more });
    const [api, { url }] = [await another(), await startReceiver()];
    const create = (key, call = api.call, body = { url }) => call(`POST ${T}/endpoints`, body, keyed(key));
    const count = async () => (await api.call(`GET ${T}/endpoints`)).body.items.length;
    return { ...api, options, query, time, another, url, create, count };
  }

  test('repeats on two servers run once, for one principal, one request and one day', async () => {
    const { call, keyFor, query, time, another, url, create, count } = await start();
    const two = await another();
    const answers = await Promise.all([call, two.call, call, two.call].map((each) => create('one', each)));
    for (const { status, body } of answers) expect([status, body]).toEqual([201, answers[0].body]);
    expect(answers.filter(({ headers }) => headers.has('idempotent-replayed'))).toHaveLength(3);
    expect((await call(`GET ${T}/audit`)).body.items).toHaveLength(1);
    expect(JSON.stringify(await query('select * from hookseal_answers'))).not.toContain(
      answers[0].body.key.secret.slice(6),
    );

    expect(outcome(await create('one', call, { url, description: 'x' }))).toEqual([409, 'idempotency_conflict']);
    expect(outcome(await call('POST /tenants/globex/endpoints', { url }, keyed('one')))).toEqual([
      409,
      'idempotency_conflict',
    ]);
    expect((await create('x'.repeat(256))).body.detail).toMatch(/^Idempotency-Key/);
    expect(await count()).toBe(1);

    for (const n of [2, 3]) {
      await create('one', (await keyFor('acme', ['endpoints:write'])).call);
      expect(await count()).toBe(n);
    }
    time.advance(86_400);
    await create('one');
    expect(await count()).toBe(4);

    expect((await create('two', call, { url: 'not a url' })).status).toBe(422);
    expect((await create('two')).status).toBe(201);
  });

  test('a request whose outcome was never stored is not run again', async () => {
    const { query, time, create, count } = await start();
    await create('one');
    // What a process leaves that dies after its change.
    await query("update hookseal_answers set state = 'running', answer = null");
    if (kind === 'sqlite') {
      const waited = await create('one');
      expect([...outcome(waited), waited.headers.get('retry-after')]).toEqual([503, 'idempotency_in_progress', '1']);
    }
    time.advance(120);
    expect(outcome(await create('one'))).toEqual([409, 'idempotency_outcome_unknown']);
    expect(await count()).toBe(1);

    await query('alter table hookseal_keys rename to hookseal_away');
    expect((await create('two')).status).toBeGreaterThanOrEqual(500);
    await query('alter table hookseal_away rename to hookseal_keys');
    expect(outcome(await create('two'))).toEqual([409, 'idempotency_outcome_unknown']);
  });

  test('an answer is erased with its event or its tenant, and a large one is not kept', async () => {
    const { call, query } = await start();
    const { endpoint } = (await call(`POST ${T}/endpoints`, { pull: true }, keyed('endpoint'))).body;
    const send = async (data) => (await call(`POST ${T}/events`, { type: 'a', data })).body.id;
    const pull = (key) => call(`POST ${T}/endpoints/${endpoint.id}/pull`, {}, keyed(key));
    const eventId = await send('private');
    const preview = () => call(`POST ${T}/transforms/preview`, { transform: 'slack', eventId }, keyed('preview'));
    const erase = () => call(`POST ${T}/events/${eventId}/erase`, {}, keyed('erase'));
    for (const ask of [() => pull('pull'), preview]) {
      const { body } = await ask();
      expect(JSON.stringify(body)).toContain('private');
      expect((await ask()).body).toEqual(body);
    }
    expect([(await erase()).body.endedDeliveries, (await erase()).body.endedDeliveries]).toEqual([1, 1]);
    for (const ask of [() => pull('pull'), preview])
      expect(outcome(await ask())).toEqual([409, 'idempotency_answer_gone']);
    expect(await query('select state from hookseal_answers where answer is not null')).toHaveLength(2);

    await send('x'.repeat(300_000));
    expect((await pull('large')).body.events).toHaveLength(1);
    expect((await pull('large')).body.detail).toMatch(/over 256 KiB/);

    const eraseTenant = async () => (await call(`POST ${T}/erase`, {}, keyed('tenant'))).body;
    expect([await eraseTenant(), await eraseTenant()]).toMatchObject([{ events: 2 }, { events: 2 }]);
    expect(await query('select state from hookseal_answers')).toHaveLength(1);
  });

  test('an answer outlasts a change of master key', async () => {
    const { options, another, create, server } = await start();
    const { body } = await create('one');
    await server.close();
    const masterKeys = [randomBytes(32).toString('base64')];
    const both = { ...options, masterKeys: [...masterKeys, ...options.masterKeys] };
    expect(await rewrapAll(both, pino({ level: 'silent' }))).toBe(true);
    expect((await create('one', (await another({ masterKeys })).call)).body).toEqual(body);
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Backlog } from '../src/api/backlog.js';
import { groupCommit } from '../src/api/group-commit.js';
import { SenderError } from '../src/model/errors.js';
import { earlierId } from '../src/store/queue.js';

const MIB = 1024 * 1024;
const event = (id, { tenant = 'acme', bytes = 10, orderingKey = null } = {}) => ({
  id,
  tenant,
  orderingKey,
  body: { length: bytes },
});

function committing(check = () => {}) {
  const commits = [];
  const { add, flush } = groupCommit(async (events) => {
    const ids = events.map(({ id }) => id);
    await check(ids);
    commits.push(ids.join(' '));
    return { earlierIds: new Map() };
  });
  return { add, commits, flush, send: (...given) => add([event(...given)]) };
}

test("a tenant's large backlog keeps its order, and another tenant's event passes it", async () => {
  const { commits, send } = committing();
  await Promise.all([
    ...['a', 'b', 'c'].map((id) => send(id, { bytes: MIB })),
    send('d'),
    send('x', { tenant: 'other' }),
  ]);
  expect(commits).toEqual(['a x b', 'c d']);
});

test("a tenant's event passes the backlogs of several others", async () => {
  const { commits, send } = committing();
  const backlogs = ['a', 'b', 'c'].flatMap((tenant) =>
    Array.from({ length: 20 }, () => send(tenant, { tenant, bytes: MIB })),
  );
  await Promise.all([...backlogs, send('x', { tenant: 'quiet' })]);
  expect(commits[0]).toContain('x');
});

test('a call is refused while too many bytes wait, and accepted once they are stored', async () => {
  const { commits, send } = committing();
  const first = send('a', { bytes: 300 * MIB });
  expect(() => send('b', { bytes: 300 * MIB })).toThrow('More than 512 MiB');
  await first;
  await send('c', { bytes: 300 * MIB });
  expect(commits).toEqual(['a', 'c']);
});

test('a held idempotency key delays only its own line, which outlasts the failure of a shared commit', async () => {
  let isHeld = true;
  const { commits, send } = committing((ids) => {
    if (isHeld && ids.includes('a')) throw new SenderError('conflict', 'held');
    if (ids.includes('y')) throw new SenderError('store_unavailable', 'down');
  });
  const line = ['a', 'b'].map((id) => send(id, { orderingKey: 'k' }));
  await send('x');
  line.push(send('c', { orderingKey: 'k' }));
  await expect(send('y')).rejects.toMatchObject({ code: 'store_unavailable' });
  isHeld = false;
  await Promise.all(line);
  await Promise.all([send('d', { orderingKey: 'k' }), send('z')]);
  expect(commits).toEqual(['x', 'a', 'b', 'c', 'd z']);
});

test.each(['idempotency_conflict', 'conflict'])(
  'a call that joins a waiting line does not overtake an earlier call of its other line, whose commit fails with %s',
  async (code) => {
    const failing = new Map([
      ['held', 'conflict'],
      ['bad', code],
    ]);
    const { add, commits, send } = committing((ids) => {
      for (const id of ids) if (failing.has(id)) throw new SenderError(failing.get(id), 'refused');
    });
    const held = send('held', { orderingKey: 'j' });
    // After its refusal, the tenant must earn a commit that holds three calls.
    await Promise.all([send('x'), send('x')]);
    const calls = [
      send('first', { orderingKey: 'k' }),
      send('bad').catch(() => {}),
      add([event('joins', { orderingKey: 'j' }), event('second', { orderingKey: 'k' })]),
    ];
    await send('y');
    failing.clear();
    await Promise.all([held, ...calls]);
    expect(commits.filter((ids) => /first|second/.test(ids))).toEqual(['first', 'joins second']);
  },
);

test('a waiting call is tried again while calls keep joining another waiting line', async () => {
  let isHeld = true;
  const stream = [];
  const { commits, send } = committing(async ([id]) => {
    if (id === 'x') return;
    if (isHeld && id === 'busy') throw new SenderError('conflict', 'held');
    if (id === 'lone' && stream.length === 0) throw new SenderError('conflict', 'held');
    if (id !== 'busy' || stream.length === 20) return;
    stream.push(send('busy', { orderingKey: 'k' }));
    // Once this is stored, the call before it has joined the line.
    await send('x');
  });
  const waiting = [send('lone'), send('busy', { orderingKey: 'k' })];
  await send('x');
  isHeld = false;
  await Promise.all(waiting);
  while (stream.length < 20) await stream.at(-1);
  await Promise.all(stream);
  expect(commits.filter((id) => id !== 'x').indexOf('lone')).toBeLessThanOrEqual(1);
});

test('flush() waits for the calls so far, and not for later ones', async () => {
  const { commits, flush, send } = committing();
  void send('a', { bytes: 2 * MIB });
  const flushed = flush();
  const later = send('b');
  await flushed;
  expect(commits).toEqual(['a']);
  await later;
});

test('the events of a long backlog are not gone through again for each commit', async () => {
  const { add } = groupCommit(async () => ({ earlierIds: new Map() }));
  let looks = 0;
  const watched = () => Object.defineProperty(event('a', { bytes: MIB }), 'tenant', { get: () => ++looks && 'acme' });
  await Promise.all(Array.from({ length: 50 }, () => add([watched(), watched()])));
  expect(looks).toBeLessThanOrEqual(100);
});

test('a tenant whose first call must wait costs one look, however many calls are behind it', () => {
  const backlog = new Backlog((call) => [call.split(' ')[0]]);
  for (let n = 0; n < 1000; n++) backlog.push(`careless ${n}`);
  for (const call of ['quiet 0', 'quiet 1']) backlog.push(call);
  const offered = [];
  backlog.offer((call) => offered.push(call) && call.startsWith('quiet'));
  expect(offered).toEqual(['careless 0', 'quiet 0', 'quiet 1']);
});

/** Refuses every event whose id starts with `bad`, and counts the commits that were tried. */
function refusing() {
  const tried = [];
  const { send, commits } = committing((ids) => {
    tried.push(ids);
    if (ids.some((id) => id.startsWith('bad'))) throw new SenderError('idempotency_conflict', 'reused');
  });
  const refusals = (tenant, length) =>
    Promise.all(Array.from({ length }, (_, n) => send(`bad${n}`, { tenant }).catch(({ code }) => code)));
  async function triesFor(id, tenant) {
    const before = tried.length;
    await send(id, { tenant });
    return tried.length - before;
  }
  return { send, commits, refusals, triesFor };
}

test("a flood of refused calls costs another tenant's call a few commits", async () => {
  const { refusals, triesFor } = refusing();
  const flood = refusals('careless', 512);
  // The first waits for one search through the flood.
  expect(await triesFor('a', 'quiet')).toBeLessThanOrEqual(12);
  for (const id of ['b', 'c', 'd']) expect(await triesFor(id, 'quiet')).toBeLessThanOrEqual(2);
  expect(await flood).toEqual(Array(512).fill('idempotency_conflict'));
});

/** Refuses the event as a store does, which names it. */
const refuseReusedKey = (event) =>
  earlierId({}, { ...event, fingerprint: 'new' }, { id: 'earlier', fingerprint: 'old' });

/** Refuses every event whose id starts with `bad`, by name. `onTry` is called with the count of commits tried. */
function naming(onTry = () => {}) {
  const state = { tries: 0 };
  const { add } = groupCommit(async (events) => {
    onTry(++state.tries);
    for (const each of events) if (each.id.startsWith('bad')) refuseReusedKey(each);
    return { earlierIds: new Map() };
  });
  const send = (id) =>
    add([event(id, { tenant: id })]).then(
      () => 'stored',
      ({ code }) => code,
    );
  return { state, send };
}

test('each tenant that reuses a key costs the others three commits, however many calls wait', async () => {
  const { state, send } = naming();
  const ids = Array.from({ length: 400 }, (_, n) => (n % 100 === 50 ? `bad${n}` : `good${n}`));
  const answers = await Promise.all(ids.map(send));
  expect(answers).toEqual(ids.map((id) => (id.startsWith('bad') ? 'idempotency_conflict' : 'stored')));
  expect(state.tries).toBe(3 * 4 + 1);
});

test('a call waits only for the refusals ahead of it, while ever more tenants reuse a key', async () => {
  const later = [];
  const { state, send } = naming((tries) => {
    if (tries < 100) later.push(send(`bad, later ${tries}`));
  });
  const ahead = [send('bad1'), send('bad2')];
  expect(await send('good')).toBe('stored');
  expect(state.tries).toBeLessThanOrEqual(3 * 2 + 2);
  await Promise.all(ahead);
  for (const answer of later) expect(await answer).toBe('idempotency_conflict');
});

test("a tenant with one refusal does not wait behind another's flood of them", async () => {
  const { refusals, triesFor } = refusing();
  await refusals('unlucky', 1);
  const flood = refusals('careless', 512);
  await triesFor('a', 'unlucky');
  for (const id of ['b', 'c', 'd']) expect(await triesFor(id, 'unlucky')).toBeLessThanOrEqual(12);
  await flood;
});

test('after a refusal, the calls of a tenant soon share commits again', async () => {
  const { send, commits, refusals } = refusing();
  await refusals('acme', 1);
  await Promise.all(Array.from({ length: 127 }, () => send('a')));
  expect(commits.map((ids) => ids.split(' ').length)).toEqual([1, 2, 4, 8, 16, 32, 64]);
});

test('whichever calls are refused, every other is stored once, in the order of each of its tenants', async () => {
  const call = fc.record({
    tenants: fc.subarray(['a', 'b', 'c', 'd'], { minLength: 1, maxLength: 2 }),
    isBad: fc.boolean(),
    isNamed: fc.boolean(),
    bytes: fc.constantFrom(10, 10, MIB),
    waits: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(call, { maxLength: 60, size: 'max' }), async (calls) => {
      const stored = [];
      const { add } = groupCommit(async (events) => {
        const bad = events.find(({ id }) => calls[id].isBad);
        if (bad && calls[bad.id].isNamed) refuseReusedKey(bad);
        if (bad) throw new SenderError('idempotency_conflict', 'reused');
        stored.push(...events);
        return { earlierIds: new Map() };
      });
      const answers = [];
      for (const [id, { tenants, bytes, waits }] of calls.entries()) {
        const added = add(tenants.map((tenant) => event(id, { tenant, bytes })));
        answers.push(Promise.allSettled([added]).then(([{ status }]) => status === 'rejected'));
        if (waits) await new Promise(setImmediate);
      }
      expect(await Promise.all(answers)).toEqual(calls.map(({ isBad }) => isBad));
      for (const own of 'abcd') {
        expect(stored.flatMap(({ id, tenant }) => (tenant === own ? id : []))).toEqual(
          calls.flatMap(({ tenants, isBad }, id) => (tenants.includes(own) && !isBad ? id : [])),
        );
      }
    }),
  );
});

test('whichever calls are refused or wait for a key, every other is stored once, in the order of each of its lines', async () => {
  const LINES = ['aj', 'ak', 'al', 'bj', 'bk'];
  const call = fc.record({
    lines: fc.subarray(LINES, { minLength: 1, maxLength: 2 }),
    kind: fc.constantFrom('good', 'good', 'good', 'good', 'bad', 'held'),
    waits: fc.boolean(),
  });
  async function holds(calls) {
    const stored = [];
    let isOpen = true;
    const { add } = groupCommit(async (events) => {
      const has = (kind) => events.some(({ id }) => calls[id].kind === kind);
      if (isOpen && has('held')) throw new SenderError('conflict', 'held');
      if (has('bad')) throw new SenderError('idempotency_conflict', 'reused');
      stored.push(...events);
      return { earlierIds: new Map() };
    });
    const answers = [];
    for (const [id, { lines, waits }] of calls.entries()) {
      const added = add(lines.map(([tenant, orderingKey]) => event(id, { tenant, orderingKey })));
      answers.push(Promise.allSettled([added]).then(([{ status }]) => status === 'rejected'));
      if (waits) await new Promise(setImmediate);
    }
    isOpen = false;
    expect(await Promise.all(answers)).toEqual(calls.map(({ kind }) => kind === 'bad'));
    for (const line of LINES) {
      expect(stored.flatMap(({ id, tenant, orderingKey }) => (tenant + orderingKey === line ? id : []))).toEqual(
        calls.flatMap(({ lines, kind }, id) => (lines.includes(line) && kind !== 'bad' ? id : [])),
      );
    }
  }
  // The cases run together, because each sleeps between its tries.
  await Promise.all(fc.sample(fc.array(call, { maxLength: 40, size: 'max' }), { numRuns: 200, seed: 1 }).map(holds));
});

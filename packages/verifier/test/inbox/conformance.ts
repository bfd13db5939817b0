import { expect, test } from 'vitest';

const HOUR_MS = 3_600_000;
// A real server's clock runs on while a test does, so no test looks closer at an edge than this.
const SLACK_MS = 60_000;

export const bid = (token, more = {}) => ({
  source: 'billing',
  identity: 'id:1',
  token,
  leaseMs: HOUR_MS,
  retentionMs: 10 * HOUR_MS,
  ...more,
});

const event = (more = {}) => ({
  queue: 'jobs',
  source: 'billing',
  identity: 'id:1',
  meta: '{"type":"żółć"}',
  body: Uint8Array.of(0, 255, 13, 10),
  ...more,
});
const due = (token, more = {}) => ({
  queue: 'jobs',
  token,
  leaseMs: HOUR_MS,
  retentionMs: 10 * HOUR_MS,
  limit: 10,
  ...more,
});
const DEATH = { retryInMs: undefined, error: 'It "broke" 🙂' };

/** What every store must do. `open` gives an empty inbox, and `advance(ms)`, which ages everything in it. */
export function inboxConformance(open) {
  claims(open);
  storedEvents(open);
}

function claims(open) {
  test('of many claims at once, one wins', async () => {
    const { inbox } = await open();
    const results = await Promise.all(Array.from({ length: 50 }, (_, n) => inbox.claim(bid(`t${n}`))));
    expect(results.filter(({ state }) => state === 'claimed')).toHaveLength(1);
    expect(results.filter(({ state }) => state === 'processing')).toHaveLength(49);
  });

  test('a resent claim or completion finds itself the owner', async () => {
    const { inbox } = await open();
    expect(await inbox.claim(bid('a'))).toEqual(await inbox.claim(bid('a')));
    expect([await inbox.complete(bid('a')), await inbox.complete(bid('a'))]).toEqual([true, true]);
  });

  test('sources are kept apart', async () => {
    const { inbox } = await open();
    await inbox.claim(bid('a', { source: 'x:y', identity: 'z' }));
    expect((await inbox.claim(bid('b', { source: 'x', identity: 'y:z' }))).state).toBe('claimed');
    expect((await inbox.claim(bid('c', { source: 'x', identity: 'z' }))).state).toBe('claimed');
  });

  test('a released event is claimed again and keeps its first-seen time', async () => {
    const { inbox } = await open();
    const first = await inbox.claim(bid('a'));
    await inbox.release(bid('a'));
    expect(await inbox.complete(bid('a'))).toBe(false);
    await new Promise((resolve) => setTimeout(resolve, 5));
    expect(await inbox.claim(bid('b'))).toEqual(first);
  });

  test('renewal extends the lease', async () => {
    const { inbox, advance } = await open();
    await inbox.claim(bid('a'));
    await advance(HOUR_MS * 0.75);
    expect(await inbox.renew(bid('a'))).toBe(true);
    await advance(HOUR_MS * 0.75);
    const { state, leaseLeftMs } = await inbox.claim(bid('b'));
    expect(state).toBe('processing');
    expect(Math.abs(leaseLeftMs - HOUR_MS / 4)).toBeLessThan(SLACK_MS);
  });

  test('a stale owner cannot renew, complete or release', async () => {
    const { inbox, advance } = await open();
    await inbox.claim(bid('a'));
    await advance(HOUR_MS);
    expect((await inbox.claim(bid('b'))).state).toBe('claimed');
    expect([await inbox.renew(bid('a')), await inbox.complete(bid('a'))]).toEqual([false, false]);
    await inbox.release(bid('a'));
    expect((await inbox.claim(bid('c'))).state).toBe('processing');
  });

  test('a completed event stays completed, even if released, until it expires', async () => {
    const { inbox, advance } = await open();
    await inbox.claim(bid('a'));
    await inbox.complete(bid('a'));
    await inbox.release(bid('a'));
    await advance(10 * HOUR_MS - SLACK_MS);
    expect((await inbox.claim(bid('b'))).state).toBe('completed');
    await advance(SLACK_MS + 1);
    expect((await inbox.claim(bid('b'))).state).toBe('claimed');
  });
}

function storedEvents(open) {
  test('a dead event that has expired leaves nothing for a worker when a receiver claims it', async () => {
    const { inbox, advance } = await open();
    await inbox.store(event());
    await inbox.claimDue(due('a'));
    await inbox.release(bid('a', { retentionMs: 10_000 }), DEATH);
    await advance(10_001);
    expect((await inbox.claim(bid('b'))).state).toBe('claimed');
    await inbox.release(bid('b'));
    expect(await inbox.claimDue(due('c'))).toEqual([]);
  });

  test('a stored event comes back whole, once, to its own queue', async () => {
    const { inbox } = await open();
    const odd = event({ source: 'a{b}:c 租户', identity: 'id:{"x"} \\' });
    expect([await inbox.store(odd), await inbox.store(odd)]).toEqual([true, false]);
    expect(await inbox.claimDue(due('a', { queue: 'other' }))).toEqual([]);
    const [won, ...rest] = await inbox.claimDue(due('a'));
    expect(won).toMatchObject({ source: odd.source, identity: odd.identity, meta: odd.meta, attempts: 1 });
    expect([[...won.body], rest, typeof won.firstSeenMs]).toEqual([[...odd.body], [], 'number']);
    expect(await inbox.claimDue(due('b'))).toEqual([]);
  });

  test('workers at once share the due events, each within its limit', async () => {
    const { inbox } = await open();
    for (let n = 0; n < 40; n++) await inbox.store(event({ identity: `id:${n}` }));
    const shares = await Promise.all([...'abcdef'].map((token) => inbox.claimDue(due(token))));
    expect(Math.max(...shares.map((share) => share.length))).toBeLessThanOrEqual(10);
    expect(shares.flat()).toHaveLength(40);
    expect(new Set(shares.flat().map(({ identity }) => identity)).size).toBe(40);
  });

  test('storing and handling at once know the same completed events', async () => {
    const { inbox, advance } = await open();
    await inbox.store(event());
    await inbox.claimDue(due('a'));
    expect((await inbox.claim(bid('b'))).state).toBe('processing');
    expect(await inbox.complete(bid('a'))).toBe(true);
    await advance(2 * HOUR_MS);
    expect([await inbox.store(event()), await inbox.claimDue(due('c'))]).toEqual([false, []]);
    expect((await inbox.claim(bid('d'))).state).toBe('completed');
  });

  test('an event stored while a receiver runs it is due only if that run fails', async () => {
    const { inbox } = await open();
    await inbox.claim(bid('a'));
    expect([await inbox.store(event()), await inbox.claimDue(due('b'))]).toEqual([true, []]);
    await inbox.release(bid('a'));
    expect(await inbox.claimDue(due('b'))).toHaveLength(1);
  });

  test('a stored event outlives the retention, a dead worker and a delayed retry', async () => {
    const { inbox, advance } = await open();
    await inbox.store(event());
    await advance(100 * HOUR_MS);
    await inbox.claimDue(due('a'));
    await inbox.renew(bid('a'));
    await advance(100 * HOUR_MS);
    expect(await inbox.claimDue(due('b'))).toMatchObject([{ attempts: 2 }]);
    await inbox.release(bid('a'), DEATH);
    await inbox.release(bid('b'), { retryInMs: 20 * HOUR_MS, error: 'later' });
    await advance(20 * HOUR_MS - SLACK_MS);
    expect(await inbox.claimDue(due('c'))).toEqual([]);
    await advance(SLACK_MS);
    expect(await inbox.claimDue(due('c'))).toMatchObject([{ attempts: 3 }]);
  });

  test('renewal keeps a stored event from other workers', async () => {
    const { inbox, advance } = await open();
    await inbox.store(event());
    await inbox.claimDue(due('a'));
    await advance(HOUR_MS * 0.75);
    await inbox.renew(bid('a'));
    await advance(HOUR_MS * 0.75);
    expect(await inbox.claimDue(due('b'))).toEqual([]);
  });

  test('a dead event is listed, and starts afresh when revived or sent again', async () => {
    const { inbox, advance } = await open();
    await inbox.store(event());
    await inbox.claimDue(due('a'));
    for (const bringBack of [inbox.revive, inbox.store]) {
      expect(await inbox.revive(event())).toBe(false);
      await inbox.release(bid('a'), DEATH);
      await advance(2 * HOUR_MS);
      expect(await inbox.claimDue(due('a'))).toEqual([]);
      expect(await inbox.listDead('jobs', 10)).toMatchObject([
        { identity: 'id:1', meta: event().meta, attempts: 1, error: DEATH.error, diedMs: expect.any(Number) },
      ]);
      expect(await inbox.revive(event({ queue: 'other' }))).toBe(false);
      expect(await bringBack.call(inbox, event())).toBe(true);
      expect(await inbox.listDead('jobs', 10)).toEqual([]);
      expect(await inbox.claimDue(due('a'))).toMatchObject([{ attempts: 1 }]);
    }
  });

  test('dead events are paged, and expire', async () => {
    const { inbox, advance } = await open();
    for (let n = 0; n < 25; n++) await inbox.store(event({ identity: `id:${n}` }));
    for (const { identity } of await inbox.claimDue(due('a', { limit: 25 }))) {
      await inbox.release(bid('a', { identity }), DEATH);
    }
    const seen = [];
    for (
      let page = await inbox.listDead('jobs', 10);
      page.length;
      page = await inbox.listDead('jobs', 10, page.at(-1))
    ) {
      expect(page.length).toBe(Math.min(10, 25 - seen.length));
      seen.push(...page.map(({ identity }) => identity));
      await inbox.revive({ queue: 'jobs', ...page.at(-1) });
    }
    expect(new Set(seen).size).toBe(25);
    await advance(10 * HOUR_MS + 1);
    expect(await inbox.listDead('jobs', 10)).toEqual([]);
    expect(await inbox.claimDue(due('b'))).toHaveLength(3);
  });
}

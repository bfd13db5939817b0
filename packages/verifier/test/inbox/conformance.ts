import { expect, test } from 'vitest';

export const bid = (token, more = {}) => ({
  source: 'billing',
  identity: 'id:1',
  token,
  leaseMs: 30_000,
  retentionMs: 100_000,
  ...more,
});

/** What every store must do. `open` gives an empty inbox and a way to move its clock on. */
export function inboxConformance(open) {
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
    const { inbox, advance } = await open();
    const first = await inbox.claim(bid('a'));
    await inbox.release(bid('a'));
    await advance(10);
    expect(await inbox.complete(bid('a'))).toBe(false);
    expect(await inbox.claim(bid('b'))).toEqual(first);
  });

  test('renewal extends the lease', async () => {
    const { inbox, advance } = await open();
    await inbox.claim(bid('a'));
    await advance(20_000);
    expect(await inbox.renew(bid('a'))).toBe(true);
    await advance(20_000);
    expect(await inbox.claim(bid('b'))).toEqual({ state: 'processing', leaseLeftMs: 10_000 });
  });

  test('a stale owner cannot renew, complete or release', async () => {
    const { inbox, advance } = await open();
    await inbox.claim(bid('a'));
    await advance(30_000);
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
    await advance(99_999);
    expect((await inbox.claim(bid('b'))).state).toBe('completed');
    await advance(1);
    expect((await inbox.claim(bid('b'))).state).toBe('claimed');
  });
}

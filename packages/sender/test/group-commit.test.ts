import { expect, test } from 'vitest';
import { groupCommit } from '../src/api/group-commit.js';
import { SenderError } from '../src/model/errors.js';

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
    check(ids);
    commits.push(ids.join(' '));
    return { earlierIds: new Map() };
  });
  return { commits, flush, send: (...given) => add([event(...given)]) };
}

test("a tenant's large backlog keeps its order, and another tenant's event passes it", async () => {
  const { commits, send } = committing();
  await Promise.all([
    ...['a', 'b', 'c'].map((id) => send(id, { bytes: MIB })),
    send('d'),
    send('x', { tenant: 'other' }),
  ]);
  expect(commits).toEqual(['a b x', 'c d']);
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

import { expect, test } from 'vitest';
import { sqlite } from '../../../../packages/sender/test/support/stores.js';
import { startShop } from './shop.js';

test('messages are expunged in bulk, by id or eventId', async () => {
  const { svix, svix2, send } = await startShop(sqlite, { role: 'api' });
  const [{ id }] = [await send({ n: 1 }), await send({ n: 2 }, { eventId: 'two' }), await send({ n: 3 })];
  const { results } = await svix2.message.bulkExpungeContent('shop', { ids: [id, 'two', 'absent'] });
  expect(results).toEqual({ [id]: 'expunged', two: 'expunged', absent: 'not-found' });
  const { data } = await svix.message.list('shop');
  expect(data.map(({ payload }) => payload)).toEqual([{ n: 3 }, { expired: true }, { expired: true }]);
});

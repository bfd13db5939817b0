import { expect, test } from 'vitest';
import { clock, MASTER_KEY, OTHER_MASTER_KEY, openSender, scenario, tenant } from './support/harness.js';
import { onEveryStore } from './support/stores.js';

onEveryStore((kind) => {
  test('a secret is shown once, and stored only as ciphertext', async () => {
    const { database, sender, key, ref } = await scenario(kind);
    expect(key.secret).toMatch(/^whsec_/);
    const seen = [
      await sender.endpoints.get(ref),
      await sender.endpoints.list({ tenant }),
      await database.query('select * from hookseal_keys'),
      await database.query('select * from hookseal_endpoints'),
    ];
    expect(JSON.stringify(seen)).not.toContain(key.secret.slice(6, 30));
  });

  test('with the wrong master key nothing is sent or lost, and the error says why', async () => {
    const time = clock();
    const { database, sink, send, until } = await scenario(kind, { start: false, now: time.now });
    const id = await send();
    const wrong = openSender(database, { masterKeys: [OTHER_MASTER_KEY], now: time.now });
    await wrong.sender.start();
    await until(id, { status: 'pending', reason: 'key_unavailable', attemptCount: 0 });
    await wrong.sender.stop();
    expect(wrong.errors).toMatchObject([{ code: 'key_unavailable', message: expect.stringContaining('masterKeys') }]);
    expect(sink.requests).toEqual([]);

    time.advance(60);
    await openSender(database, { masterKeys: [OTHER_MASTER_KEY, MASTER_KEY], now: time.now }).sender.start();
    await until(id, { status: 'succeeded', attemptCount: 1 });
  });

  test('a delivery that waits past the maximum age for its key becomes a dead letter', async () => {
    const { database, send, until } = await scenario(kind, { start: false });
    const id = await send();
    const now = () => Date.now() + 8 * 86_400_000;
    await openSender(database, { masterKeys: [OTHER_MASTER_KEY], now }).sender.start();
    await until(id, { status: 'dead', reason: 'expired', attemptCount: 0 });
  });

  test("a key copied from another endpoint's row does not sign", async () => {
    const { database, sender, sink, send, until, key } = await scenario(kind);
    const other = await sender.endpoints.create({ tenant: 'other', url: sink.url });
    await database.query(
      `update hookseal_keys set secret = (select secret from hookseal_keys where id = '${other.key.id}') where id = '${key.id}'`,
    );
    await until(await send(), { reason: 'key_unavailable' });
    expect(sink.requests).toEqual([]);
  });
});

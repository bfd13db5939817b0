import { describe, expect, test } from 'vitest';
import { startReceiver, stores } from './stores.js';

const statusOf = async (receiver, event) => (await receiver.post(event)).status;

describe.for(stores)('receiver processes on $store', { timeout: 60_000 }, ({ store, start, sql, installed }) => {
  test.runIf(installed)('200 copies at once across two receivers run once', async () => {
    const { address } = await start();
    const receivers = await Promise.all([0, 1].map(() => startReceiver({ store, address })));
    const runs = () => receivers.flatMap((receiver) => receiver.runs());
    const statuses = [];
    // The winner pauses until the rest are answered, so that every copy overlaps its run.
    const copies = Array.from({ length: 200 }, async (_, n) => {
      statuses.push(await statusOf(receivers[n % 2], { fate: 'pause' }));
    });
    await expect.poll(() => [statuses.length, runs()]).toEqual([199, ['msg_1']]);
    for (const { child } of receivers) child.send('go on');
    await Promise.all(copies);
    expect(statuses).toEqual([...Array(199).fill(503), 200]);
    for (const receiver of receivers) expect(await statusOf(receiver)).toBe(200);
    await Promise.all(receivers.map(({ kill }) => kill()));
    expect(runs()).toEqual(['msg_1']);
  });

  test.runIf(installed)('after a SIGKILL in the handler, a retry completes the event', async () => {
    const { address } = await start();
    const [doomed, survivor] = await Promise.all(
      [1, 30].map((leaseSeconds) => startReceiver({ store, address, leaseSeconds })),
    );
    const cutOff = expect(doomed.post({ fate: 'pause' })).rejects.toThrow();
    await expect.poll(doomed.runs).toEqual(['msg_1']);
    await doomed.kill();
    await cutOff;
    await expect.poll(() => statusOf(survivor), { interval: 100 }).toBe(200);
    expect(await statusOf(survivor)).toBe(200);
    await survivor.kill();
    expect(survivor.runs()).toEqual(['msg_1']);
  });

  if (!sql) return;

  test.runIf(installed)('with a shared transaction, repeated kills leave exactly one effect', async () => {
    const { address, effects } = await start();
    const launch = () => startReceiver({ store, address, shareTransaction: true, leaseSeconds: 0.5 });
    const fates = ['before-commit', 'before-write', 'before-commit', 'before-answer'];
    const [survivor, ...doomed] = await Promise.all([launch(), ...fates.map(launch)]);
    for (const [n, fate] of fates.entries()) {
      await expect.poll(() => statusOf(doomed[n], { fate }).catch(() => 'cut off'), { interval: 100 }).toBe('cut off');
      expect(await doomed[n].exited).toEqual([null, 'SIGKILL']);
      expect(await effects()).toEqual(fate === 'before-answer' ? ['msg_1'] : []);
    }
    expect(await statusOf(survivor)).toBe(200);
    await survivor.kill();
    expect([await effects(), survivor.runs()]).toEqual([['msg_1'], []]);
  });

  test.runIf(installed)('copies of several events on two receivers each take effect once', async () => {
    const { address, effects } = await start();
    const receivers = await Promise.all([0, 1].map(() => startReceiver({ store, address, shareTransaction: true })));
    const ids = [...'abcde'];
    const copies = Array.from({ length: 60 }, (_, n) => statusOf(receivers[n % 2], { id: ids[n % 5] }));
    for (const status of await Promise.all(copies)) expect([200, 503]).toContain(status);
    for (const id of ids) await expect.poll(() => statusOf(receivers[0], { id })).toBe(200);
    expect(await effects()).toEqual(ids);
  });
});

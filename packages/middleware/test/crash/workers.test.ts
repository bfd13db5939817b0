import { fileURLToPath } from 'node:url';
import { createWorker } from '@hookseal/verifier';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startChild } from '../../../../test-support/child.js';
import { receiving } from '../../../verifier/test/receiver/receiving.js';
import { openInbox } from './open-inbox.js';
import { stores } from './stores.js';

describe.for(stores)('store mode on $store', { timeout: 60_000 }, ({ store, start, sql, installed }) => {
  async function storing(retryDelaysSeconds) {
    const { address, effects } = await start();
    const { inbox, writeEffect, close } = openInbox[store](address);
    onTestFinished(async () => void (await close()));
    const options = { inbox, source: 'billing', mode: 'store' };
    const worker = createWorker({ ...options, retryDelaysSeconds, onProblem() {} });
    const runs = [];
    async function succeed({ id }, { tx }) {
      runs.push(id);
      await writeEffect?.(tx, id, () => {});
    }
    return { ...receiving(options), address, effects, worker, runs, succeed };
  }

  test.runIf(installed)("a killed worker's event is completed once by another", async () => {
    const { send, reasons, address, effects, worker, runs, succeed } = await storing([0]);
    expect((await send()).status).toBe(200);
    const doomed = startChild(fileURLToPath(new URL('./worker-process.ts', import.meta.url)), { store, address });
    expect(await doomed.exited).toEqual([null, 'SIGKILL']);
    await expect.poll(() => worker.drain(succeed), { interval: 100 }).toMatchObject({ completed: 1 });
    await send();
    await worker.drain(succeed);
    expect([runs, reasons()]).toEqual([['msg_1'], ['stored', 'duplicate']]);
    if (sql) expect(await effects()).toEqual(['msg_1']);
  });

  test.runIf(installed)('failing events die, are paged through, and take effect once when run again', async () => {
    const { send, effects, worker, runs, succeed } = await storing([0]);
    const ids = [...'abcdefghijkl'];
    await Promise.all(ids.map((id) => send(undefined, { id })));
    expect(await worker.drain(() => ({ status: 500 }))).toEqual({ completed: 0, retrying: 12, dead: 12 });
    const first = await worker.deadEvents({ limit: 5 });
    const dead = [...first, ...(await worker.deadEvents({ after: first.at(-1) }))];
    expect(dead.map(({ id, attempts }) => [id, attempts]).sort()).toEqual(ids.map((id) => [id, 2]));
    for (const event of dead) await worker.rerun(event);
    await Promise.all([worker.drain(succeed), worker.drain(succeed)]);
    expect([runs.sort(), await worker.deadEvents()]).toEqual([ids, []]);
    if (sql) expect(await effects()).toEqual(ids);
  });
});

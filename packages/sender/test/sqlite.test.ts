import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { isInstalled, requireProgram } from '../../../test-support/servers/process.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { events, MASTER_KEY, scenario } from './support/harness.js';
import { sqlite } from './support/stores.js';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Runs dying-process.ts under strace. Gives how it ended, and its writes and syncs in order, each with its file's name. */
async function traceDyingSender(config) {
  const logs = tempDir();
  // One log for each thread. The filter lets all other calls run at full speed.
  const tracing = [
    '-ff',
    '--seccomp-bpf',
    '-o',
    join(logs, 'thread'),
    '-y',
    '-s',
    '8192',
    '-e',
    'trace=write,pwrite64,fsync,fdatasync',
  ];
  const node = [process.execPath, '--import', 'tsx', pathOf('support/dying-process.ts'), JSON.stringify(config)];
  const run = promisify(execFile)(requireProgram('strace'), [...tracing, ...node], { cwd: pathOf('../../..') });
  const ending = await run.catch((error) => error);
  const threads = readdirSync(logs).map((name) => readFileSync(join(logs, name), 'utf8'));
  return { ...ending, calls: threads.find((log) => log.includes('-wal>'))?.split('\n') };
}

// lifecycle.test.ts kills a sender on every store, and needs no strace.
test.skipIf(!isInstalled('strace'))(
  'send() resolves only after its commit is synced, and the event survives SIGKILL',
  async () => {
    const { database, sender, sink, arrivals } = await scenario(sqlite, { start: false });
    const config = { store: database.config, masterKeys: [MASTER_KEY], events: events(3) };
    const { signal, stdout, stderr, calls } = await traceDyingSender(config);
    const ids = stdout.trim().split('\n');
    expect([signal, ids.length], stderr).toEqual(['SIGKILL', 3]);

    for (const id of ids) {
      const resolvedAt = calls.findIndex((call) => call.startsWith('write(1<') && call.includes(id));
      expect(resolvedAt).toBeGreaterThan(0);
      const onLog = calls.slice(0, resolvedAt).filter((call) => /^\w+\(\d+<[^>]*-wal>/.test(call));
      expect(
        onLog.some((call) => call.includes(id)),
        'the event was written to the write-ahead log',
      ).toBe(true);
      expect(onLog.at(-1).slice(0, 300)).toMatch(/^f(data)?sync\(.*= 0$/);
    }

    await sender.start();
    await arrivals(3);
    expect(sink.requests.map(({ id }) => id).sort()).toEqual(ids.sort());
  },
  60_000,
);

test("the store waits for the host's transaction without blocking it, and outlives its rollback", async () => {
  const { database, send, until } = await scenario(sqlite);
  const host = new Sqlite(database.config.sqlite.path);
  onTestFinished(() => host.close());
  host.exec('begin immediate');
  const sent = send();
  // A busy wait would hold this timer back until the send had failed.
  expect(await Promise.race([sent, sleep(50, 'waiting')])).toBe('waiting');
  host.exec('rollback');
  await until(await sent, { status: 'succeeded' });
});

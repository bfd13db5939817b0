import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { tempDir } from '../../../test-support/temp-dir.js';
import { HooksealError, startServer } from '../src/index.js';

const start = (options) => startServer({ port: 0, logger: pino({ enabled: false }), ...options });

function runCommand(env) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'apps/server/src/main.ts'], {
    cwd: fileURLToPath(new URL('../../..', import.meta.url)),
    env: { PORT: '0', HOOKSEAL_DATA_DIR: tempDir(), ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const log = [];
  createInterface(child.stdout).on('line', (line) => log.push(JSON.parse(line)));
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const logged = async (msg) => {
    const find = () => log.find((entry) => entry.msg === msg);
    await expect.poll(find).toBeDefined();
    return find();
  };
  return { child, log, logged, exited };
}

test('secrets are generated once, readable only by their owner', async () => {
  const dataDir = join(tempDir(), 'new', 'data');
  const read = () => ['master-key', 'admin-token'].map((name) => readFileSync(join(dataDir, name), 'utf8'));
  await (await start({ dataDir })).close();
  const before = read();
  const second = await start({ dataDir });
  await second.close();
  expect(read()).toEqual(before);
  expect(second.adminToken).toBe(before[1].trim());
  const modes = ['.', 'master-key', 'admin-token'].map((name) => statSync(join(dataDir, name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600]);
});

test('a lost or damaged master key stops the start, and is not replaced', async () => {
  const dataDir = tempDir();
  const path = join(dataDir, 'master-key');
  await (await start({ dataDir })).close();
  writeFileSync(path, '');
  await expect(start({ dataDir })).rejects.toThrow(/master-key does not hold 32 bytes/);
  rmSync(path);
  await expect(start({ dataDir })).rejects.toThrow(/master-key is missing/);
  expect(existsSync(path)).toBe(false);
});

test('a weak token and a taken port are refused by name', async () => {
  await expect(start({ dataDir: tempDir(), adminToken: 'short' })).rejects.toThrow(/HOOKSEAL_ADMIN_TOKEN/);
  const { port } = await listen(() => {});
  await expect(start({ dataDir: tempDir(), port })).rejects.toThrow(/EADDRINUSE.*Set PORT/);
});

test('the command names each bad variable and exits with 1', async () => {
  const { log, exited } = runCommand({ PORT: 'http', HOOKSEAL_ALLOW_LOOPBACK: 'maybe' });
  expect(await exited).toEqual([1, null]);
  expect(log[0].msg).toMatch(/PORT must be.*HOOKSEAL_ALLOW_LOOPBACK must be/);
});

test('SIGTERM lets a delivery in flight finish', async () => {
  const dataDir = tempDir();
  const adminToken = 'a-token-for-this-test';
  const headers = { authorization: `Bearer ${adminToken}` };
  const { child, log, logged, exited } = runCommand({
    HOOKSEAL_DATA_DIR: dataDir,
    HOOKSEAL_ADMIN_TOKEN: ` ${adminToken}\r\n`,
    HOOKSEAL_ALLOW_LOOPBACK: 'TRUE',
  });
  const receiver = await listen(() => {});
  const arrived = once(receiver.server, 'request');
  const { url } = await logged('listening');
  const post = (path, body) =>
    fetch(`${url}/api/v1/tenants/acme/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  await post('endpoints', { url: receiver.url });
  await post('events', { type: 'order.paid', data: {} });

  const [, response] = await arrived;
  child.kill('SIGTERM');
  await logged('draining');
  response.end();
  expect(await exited).toEqual([0, null]);
  expect(JSON.stringify(log)).not.toContain(adminToken);

  const restarted = await start({ dataDir, adminToken });
  onTestFinished(() => restarted.close());
  const deliveries = await (await fetch(`${restarted.url}/api/v1/tenants/acme/deliveries`, { headers })).json();
  expect(deliveries.items).toMatchObject([{ status: 'succeeded', attemptCount: 1 }]);
});

test('an error at the start is a HooksealError with a code', async () => {
  const [keyless, blocked] = [tempDir(), tempDir()];
  writeFileSync(join(keyless, 'hookseal.db'), '');
  mkdirSync(join(blocked, 'admin-token'));
  const { port: taken } = await listen(() => {});
  for (const [options, code] of [
    [{ adminToken: 'short' }, 'invalid_option'],
    [{ dataDir: keyless }, 'master_key_missing'],
    [{ dataDir: blocked }, 'data_folder_unusable'],
    [{ port: taken }, 'cannot_listen'],
  ]) {
    const error = await start({ dataDir: tempDir(), ...options }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(HooksealError);
    expect(error.code).toBe(code);
  }
});

import { join } from 'node:path';
import { signRequest } from '@hookseal/verifier/testing';
import { describe, expect, test } from 'vitest';
import { secret } from '../../packages/verifier/test/receiver/receiving.js';
import { isInstalled } from '../../test-support/servers/process.js';
import { tempDir } from '../../test-support/temp-dir.js';
import { run, startExample } from './running.js';

const command = ['python3', 'examples/python-receiver.py'];
const start = () => startExample(command, { WEBHOOK_SECRET: secret, DATABASE_PATH: join(tempDir(), 'events.db') });

describe.skipIf(!isInstalled('python3'))('the Python receiver', () => {
  test('passes `hookseal probe`', async () => {
    const { url } = await start();
    const probe = run([process.execPath, 'packages/cli/bin/hookseal.js', 'probe', url, '--secret', secret, '--json']);
    expect(await probe.exited, probe.output).toEqual([0, null]);
    const others = JSON.parse(probe.output).checks.filter(({ result }) => result !== 'pass');
    expect(others).toMatchObject([{ name: 'altered URL', result: 'skip' }]);
  });

  test('stores a resent event once', async () => {
    const receiver = await start();
    for (const id of ['msg_1', 'msg_1', 'msg_2']) {
      expect((await fetch(receiver.url, await signRequest({ secret, id, body: {} }))).status).toBe(204);
    }
    await expect.poll(() => receiver.output.match(/Stored \w+/g)).toEqual(['Stored msg_1', 'Stored msg_2']);
  });

  test('does not start without a secret', async () => {
    const receiver = run(command, { PORT: '0', WEBHOOK_SECRET: 'whsec_' });
    expect(await receiver.exited).toEqual([1, null]);
    expect(receiver.output).toContain('Set WEBHOOK_SECRET');
  });
});

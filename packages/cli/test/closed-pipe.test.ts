import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../test-support/listen.js';
import { file, SECRET } from './terminal.js';

async function exitCodeWithNoReader(...args) {
  const child = spawn(process.execPath, ['--import', 'tsx', 'packages/cli/src/main.ts', ...args, '--secret', SECRET]);
  onTestFinished(() => void child.kill());
  child.stdout.destroy();
  return (await once(child, 'exit'))[0];
}

test('a failed probe exits 1 and writes its JUnit when the reader has left', async () => {
  const { url } = await listen((_, response) => response.writeHead(401).end());
  const junit = file('');
  expect(await exitCodeWithNoReader('probe', url, '--junit', junit)).toBe(1);
  expect(readFileSync(junit, 'utf8')).toContain('failures="1"');
});

test('listen stops when the reader has left', async () => {
  expect(await exitCodeWithNoReader('listen', '--port', '0')).toBe(0);
});

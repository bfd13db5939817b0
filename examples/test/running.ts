import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

/** Runs a program from the repository's root, with only the given variables, until the current test ends. */
export function run([program, ...args], env = {}) {
  const child = spawn(program, args, {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    env: { PATH: process.env.PATH, ...env },
  });
  const running = { child, output: '', exited: once(child, 'close') };
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      running.output += text;
    });
  }
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await running.exited;
  });
  return running;
}

/** What `npx tsx` runs, as one process that a signal reaches. */
export const tsx = (...args) => [process.execPath, '--import', 'tsx', ...args];

/** Starts an example on a free port, and waits for the URL that it prints. */
export async function startExample(command, env) {
  const running = run(command, { PORT: '0', ...env });
  const listening = /^Listening on (\S+)\n/m;
  await expect.poll(() => running.output, { timeout: 25_000 }).toMatch(listening);
  return Object.assign(running, { url: listening.exec(running.output)[1] });
}
